import { existsSync } from 'node:fs';
import { glob, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import sharp from 'sharp';
import type { Texture } from '../core/animation/mesh';
import { paintScene } from '../stage/gl/still/paint';
import { STORE, storedScene } from '../stage/gl/still/store';
import { PREVIEW_SIZE, previewsOf, type Texels } from '../stage/gl/still/texels';

const ADDRESS = /\/stills\/([\da-f]{16})\.(webp|avif)/g;
const [WIDTH, SMALL_WIDTH] = [760, 400];
/** Painted this much larger and then shrunk, which smooths the edges. */
const OVERSIZE = 1.4;

function decode({ bytes }: Texture): Promise<Texels | undefined> {
  return sharp(bytes, { ignoreIcc: true })
    .resize(PREVIEW_SIZE, PREVIEW_SIZE, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .then(
      ({ data, info }) => ({ data, width: info.width, height: info.height }),
      () => undefined,
    );
}

async function painted(name: string): Promise<Buffer> {
  const scene = storedScene(name);
  const [across, down] = scene.camera.spread;
  const width = 2 * Math.round((WIDTH * OVERSIZE) / 2);
  const height = Math.round((width * down) / across);
  return sharp(paintScene(scene, width, height, await previewsOf(scene, decode)), {
    raw: { width, height, channels: 4 },
  })
    .resize(WIDTH)
    .webp({ quality: 82, alphaQuality: 90, effort: 2 })
    .toBuffer();
}

/** AVIF keeps a soft shadow's alpha in a fraction of the bytes that WebP needs. */
async function shrunk(name: string): Promise<Buffer> {
  return sharp(await stillNamed(name, 'webp'))
    .resize(SMALL_WIDTH)
    .avif({ quality: 34, effort: 1 })
    .toBuffer();
}

async function stillNamed(name: string, format: string): Promise<Buffer> {
  const file = join(STORE, `${name}.${format}`);
  if (existsSync(file)) return readFile(file);
  const still = await (format === 'avif' ? shrunk(name) : painted(name));
  await writeFile(file, still);
  return still;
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
