// Paints and encodes stills. Run as a Worker, it makes those that are named in its data.
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import sharp from 'sharp';
import type { Texture } from '../core/animation/mesh';
import { paintScene } from '../stage/gl/still/paint';
import { STORE, storedScene } from '../stage/gl/still/store';
import { PREVIEW_SIZE, previewsOf, type Texels } from '../stage/gl/still/texels';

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

export async function stillNamed(name: string, format: string): Promise<Buffer> {
  const file = join(STORE, `${name}.${format}`);
  if (existsSync(file)) return readFile(file);
  const still = await (format === 'avif' ? shrunk(name) : painted(name));
  // Another build may be reading the same store.
  const draft = `${file}.${crypto.randomUUID()}`;
  await writeFile(draft, still);
  await rename(draft, file);
  return still;
}

for (const name of workerData?.stills ?? []) await stillNamed(name, 'avif');
