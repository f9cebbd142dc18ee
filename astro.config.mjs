import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { codeSplitting } from './src/build/chunks';
import { commonGlyphs } from './src/build/commonGlyphs';
import { draco } from './src/build/draco';
import { figures } from './src/build/figures';
import { formulaSheet } from './src/build/formulaSheet';
import { licences, workerLicences } from './src/build/licences';
import { linkCheck } from './src/build/linkCheck';
import { offlineCopy } from './src/build/offlineCopy';
import { OLDEST_BROWSERS } from './src/build/oldestBrowsers';
import { preloads } from './src/build/preloads';
import { regularItalic } from './src/build/regularItalic';
import { reusedSlides } from './src/build/reusedSlides';
import { scriptText } from './src/build/scriptText';
import { searchIndex } from './src/build/searchIndex';
import { woff2Only } from './src/build/woff2Only';
import { FEATURES, coursePlugins } from './src/build/mdx/plugins';
import { termColours } from './src/build/termColours';
import { texPlugin } from './src/build/texPlugin';
import { stills } from './src/build/stills';

const base = `/${process.env.INBETWEEN_BASE ?? ''}/`.replace(/\/+/g, '/');

export default defineConfig({
  base,
  outDir: process.env.INBETWEEN_OUT || 'dist',
  cacheDir: '.cache/astro',
  devToolbar: { enabled: false },
  markdown: {
    syntaxHighlight: 'prism',
    processor: satteri({ features: FEATURES, mdastPlugins: coursePlugins({ base }) }),
  },
  integrations: [
    svelte(),
    mdx(),
    figures(),
    stills(),
    preloads(),
    searchIndex(),
    linkCheck(),
    offlineCopy(),
  ],
  vite: {
    cacheDir: '.cache/vite',
    plugins: [texPlugin(), licences(), scriptText(), formulaSheet(), reusedSlides()],
    worker: { format: 'es', plugins: () => [draco(), scriptText(), workerLicences()] },
    // Bundled ahead of time, QuickJS loses the way to its WebAssembly file.
    // The Worker's packages are named so that finding them late does not reload the dev page.
    optimizeDeps: {
      exclude: ['@jitl/quickjs-wasmfile-release-sync'],
      include: [
        'quickjs-emscripten-core',
        'sucrase',
        'typescript',
        'acorn',
        'valibot',
        'chardet',
        'comlink',
        '@gltf-transform/core',
        '@gltf-transform/extensions',
        'meshoptimizer/decoder',
        'draco3dgltf/draco_decoder_gltf_nodejs.js',
      ],
    },
    css: { postcss: { plugins: [woff2Only(), regularItalic(), commonGlyphs(), termColours()] } },
    build: {
      cssTarget: OLDEST_BROWSERS,
      // A font inlined in the style sheet would be sent to every reader, needed or not.
      assetsInlineLimit: (file) => (file.endsWith('.woff2') ? false : undefined),
    },
    environments: {
      client: {
        build: {
          rolldownOptions: { output: { codeSplitting } },
        },
      },
    },
  },
});
