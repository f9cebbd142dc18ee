import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { findExercises } from '../site/exercises/findExercises';
import { findFigures } from '../site/figures/findFigures';
import { figuresWith, generatedFiles, playable, removeStale, writeGenerated } from './generate';

/** The figures that chapters name as covers: the only ones that the home page may import. */
function findCovers(root: string): string[] {
  return globSync('content/chapters/*.mdx', { cwd: root }).flatMap(
    (file) => /^cover:\s*['"]?([\w-]+)/m.exec(readFileSync(join(root, file), 'utf8'))?.[1] ?? [],
  );
}

function generate(root: string): Map<string, string> {
  const folders = findFigures(root);
  const files = generatedFiles(
    folders,
    findCovers(root),
    findExercises(folders, root),
    figuresWith(' made: ', folders, root),
  );
  files.set('playable.js', playable(folders, root));
  writeGenerated(join(root, '.generated'), files);
  return files;
}

/** Gives every figure and exercise its island, and its pages under /figures/, /embed/ and /exercises/. */
export function figures(): AstroIntegration {
  let root: string;
  return {
    name: 'inbetween:figures',
    hooks: {
      'astro:config:setup'({ config, injectRoute, addWatchFile, addClientDirective }): void {
        root = fileURLToPath(config.root);
        addClientDirective({ name: 'wake', entrypoint: join(root, 'src/site/figures/wake.ts') });
        const files = generate(root);
        removeStale(join(root, '.generated'), files);
        for (const name of files.keys()) {
          const page = /^((?:figures|embed|exercises)\/.+)\.astro$/.exec(name)?.[1];
          if (page)
            injectRoute({ pattern: `/${page}`, entrypoint: join(root, '.generated', name) });
        }
        // Routes are fixed at start-up, so a change in these lists restarts the dev server.
        addWatchFile(join(root, '.generated/figures.json'));
        addWatchFile(join(root, '.generated/exercises.json'));
      },
      'astro:server:setup'({ server, logger }): void {
        server.watcher.on('all', (_event, path) => {
          if (!/(model\.ts|View\.svelte|\.mdx)$/.test(path)) return;
          try {
            generate(root);
          } catch (error) {
            logger.warn((error as Error).message);
          }
        });
      },
    },
  };
}
