import { join } from 'node:path';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layersRule } from './scripts/lint/layersRule.ts';

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  js.configs.recommended,
  // Without type information, which is slow to gather; `npm run check` covers types.
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      // The same exceptions as TypeScript's own check.
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts', '**/*.astro'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checkers find undefined names, and unlike this rule they know global types.
    rules: { 'no-undef': 'off' },
  },
  // Solutions of projects use the names that a student is given.
  { files: ['tests/projects/*.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['{src,scripts}/**/*.{ts,svelte,astro}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // The type checks know these, but the browsers in src/build/oldestBrowsers.ts do not.
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['src/{build,site,pages,apps/cli}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...[
          'Map.groupBy',
          'Object.groupBy',
          'Array.fromAsync',
          'Promise.withResolvers',
          'Promise.try',
          'Iterator.from',
          'AbortSignal.any',
          'URL.canParse',
          'URL.parse',
        ].map((name) => ({
          object: name.split('.')[0],
          property: name.split('.')[1],
          message: 'Safari 16.4 lacks it.',
        })),
      ],
    },
  },
  {
    files: ['src/**/*.{js,mjs,ts,svelte,astro}'],
    plugins: { inbetween: { rules: { layers: layersRule } } },
    rules: { 'inbetween/layers': 'error' },
  },
);
