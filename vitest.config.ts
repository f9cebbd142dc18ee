import { globSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { scriptText } from './src/build/scriptText.ts';

const UNIT = 'tests/unit/**/*.test.ts';

/** The full sweep leaves out the unit tests that it would only repeat. */
const include =
  process.env.INBETWEEN_SWEEP === 'full'
    ? [
        ...globSync(UNIT)
          .filter((file) => readFileSync(file, 'utf8').includes('INBETWEEN_SWEEP'))
          .map((file) => file.replaceAll('\\', '/')),
        'tests/full/**/*.test.ts',
      ]
    : [UNIT];

/**
 * Node loads these itself. Vitest would turn each use of an import into a getter's call, which slows
 * the maths severalfold. Those that reach the Draco decoder need Vite.
 */
const NATIVE =
  /\/src\/(core|scene|cast|model|figures|film(?!\/out)|formats(?!\/gltf|\/index))\/(?!.*\.svelte).*\.ts$/;

export default defineConfig({
  plugins: [scriptText()],
  resolve: { alias: { '~': fileURLToPath(new URL('src', import.meta.url)) } },
  test: {
    include,
    server: { deps: { external: [NATIVE] } },
    execArgv: ['--import', new URL('scripts/resolveSource.ts', import.meta.url).href],
    // Starting a process for each file would take longer than most files' tests.
    isolate: false,
    // Generous, since the other checks share the cores. No test here measures time.
    testTimeout: 120_000,
  },
});
