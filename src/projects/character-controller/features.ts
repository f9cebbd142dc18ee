import { scale, subtract, type Vec2 } from '../toolkit';
import { turned, type Frame } from './given';

/** The 14 features of frame `index`, of a take whose frames are 0.1 s apart. */
export function features(take: Frame[], index: number): number[] {
  const now = take[index];
  const later = (frames: number): Frame => take[Math.min(take.length - 1, index + frames)];
  const own = (vector: Vec2): Vec2 => turned(vector, -now.heading);
  return [
    ...now.feet.map((foot) => own(subtract(foot, now.at))),
    ...now.feet.map((foot, i) => own(scale(subtract(later(1).feet[i], foot), 10))),
    ...[3, 6, 9].map((frames) => own(subtract(later(frames).at, now.at))),
  ].flat();
}
