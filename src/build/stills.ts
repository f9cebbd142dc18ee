import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { glob, mkdir, readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { AstroIntegration } from 'astro';
import { STORE } from '../stage/gl/still/store';
import { stillNamed } from './stillFiles';

const ADDRESS = /\/stills\/([\da-f]{16})\.(webp|avif)/g;
const MOST_THREADS = 4;

/** Node loads the painter itself there. Loaded by Vite, as this file is, it runs at half the speed. */
async function paintInWorkers(names: readonly string[]): Promise<void> {
  const threads = Math.min(names.length, availableParallelism(), MOST_THREADS);
  const execArgv = ['--import', pathToFileURL('scripts/resolveSource.ts').href];
  await Promise.all(
    Array.from({ length: threads }, (_, thread) => {
      const workerData = { stills: names.filter((_, i) => i % threads === thread) };
      return once(
        new Worker(resolve('src/build/stillFiles.ts'), {
          workerData,
          execArgv,
          resourceLimits: { maxYoungGenerationSizeMb: 96 },
        }),
        'exit',
      );
    }),
  );
}

/** Paints the still of every 3D scene that a page shows, with no browser. */
export function stills(): AstroIntegration {
  return {
    name: 'inbetween:stills',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use((request, response, next) => {
          const [match] = (request.url ?? '').matchAll(ADDRESS);
          if (!match) return next();
          stillNamed(match[1], match[2]).then(
            (still) => response.setHeader('Content-Type', `image/${match[2]}`).end(still),
            next,
          );
        });
      },
      'astro:build:done': async ({ dir, logger }) => {
        const site = fileURLToPath(dir);
        const names = new Set<string>();
        for await (const page of glob('**/*.html', { cwd: site })) {
          const html = await readFile(join(site, page), 'utf8');
          for (const [, name] of html.matchAll(ADDRESS)) names.add(name);
        }
        await mkdir(join(site, 'stills'), { recursive: true });
        await paintInWorkers([...names].filter((name) => !existsSync(join(STORE, `${name}.avif`))));
        for (const name of names) {
          for (const format of ['webp', 'avif'])
            await writeFile(
              join(site, 'stills', `${name}.${format}`),
              await stillNamed(name, format),
            );
        }
        logger.info(`${names.size} stills of 3D scenes`);
      },
    },
  };
}
