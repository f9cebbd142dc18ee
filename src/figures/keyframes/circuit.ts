// One lap of the paper plane, keyed as six numbers.
import { makeTrack, sampleTrack, type Track } from '~/core/curves/track';
import { multiply, type Matrix } from '~/core/math/matrix';
import { evenlySpaced, radians } from '~/core/math/scalar';
import type { Vec3 } from '~/core/math/vector';
import { rotationX, rotationY, rotationZ } from '~/core/rotation/axis-rotation';

export const LAP = 3;

/** Keys half a second apart: x, y and z in metres, then heading, climb and bank in degrees. */
// prettier-ignore
const KEYS = [
  [0, 1.9, 1.9, 0, -1.9, -1.9, 0],
  [0.5, 0.8, 1.4, 1.7, 1.4, 0.8, 0.5],
  [1.5, 0.75, -0.75, -1.5, -0.75, 0.75, 1.5],
  [0, 50, 130, 180, 230, 310, 360],
  [0, 17, 17, 0, -17, -17, 0],
  [-15, -35, -35, -15, -35, -35, -15],
];

/** With `hold`, the tangents at the two ends know nothing of each other, and are flat. */
export function circuitTracks(outside: 'hold' | 'loop' = 'loop'): Track[] {
  return KEYS.map((values) =>
    makeTrack(
      values.map((value, i) => ({ time: i / 2, value })),
      { outside },
    ),
  );
}

export function planeAt(tracks: readonly Track[], time: number): { at: Vec3; turn: Matrix } {
  const [x, y, z, ...angles] = tracks.map((track) => sampleTrack(track, time));
  const [heading, climb, bank] = angles.map(radians);
  return { at: [x, y, z], turn: multiply(rotationY(heading), rotationZ(climb), rotationX(bank)) };
}

export function circuitPath(tracks: readonly Track[], count = 73): Vec3[] {
  const [x, y, z] = tracks;
  return evenlySpaced(0, LAP, count).map((time) => [
    sampleTrack(x, time),
    sampleTrack(y, time),
    sampleTrack(z, time),
  ]);
}
