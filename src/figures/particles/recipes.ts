import type { Vec3 } from '~/core/math/vector';
import type { Effect } from './effect';
import type { Look } from './look';

export type Recipe = Effect & { look: Look };

const STILL: Vec3 = [0, 0, 0];

export const FIRE: Recipe = {
  emitter: {
    rate: 88_000,
    centre: [0, 0.16, 0],
    size: [0.46, 0.08, 0.46],
    velocity: [0, 0.5, 0],
    scatter: 0.1,
    life: [0.24, 0.92],
  },
  around: {
    lift: 11,
    drag: 5,
    wind: STILL,
    eddies: { speed: 0.9, width: 0.75, rise: 1.5 },
    draught: { centre: STILL, strength: 2.1 },
  },
  patches: 0.34,
  ball: { restitution: 0 },
  look: {
    blend: 'add',
    blur: 0.04,
    stops: [
      [1, 0.5, 0.2, 0, 0.03],
      [1, 0.48, 0.13, 0.026, 0.028],
      [1, 0.4, 0.08, 0.04, 0.026],
      [1, 0.31, 0.045, 0.05, 0.024],
      [1, 0.2, 0.02, 0.04, 0.022],
      [0.7, 0.07, 0.01, 0, 0.018],
    ],
  },
};

export const SMOKE: Recipe = {
  emitter: {
    rate: 10_000,
    centre: [0, 0.2, 0],
    size: [0.13, 0.04, 0.13],
    velocity: [0, 1.2, 0],
    scatter: 0.5,
    life: [1.7, 3.3],
  },
  around: { lift: 2.6, drag: 3, wind: STILL, eddies: { speed: 0.55, width: 0.45, rise: 0.62 } },
  patches: 0.25,
  ball: { restitution: 0 },
  look: {
    blend: 'over',
    shading: [0.3, 3.3],
    stops: [
      [0.6, 0.6, 0.62, 0.08, 0.02],
      [0.85, 0.85, 0.88, 0.06, 0.035],
      [0.9, 0.9, 0.94, 0.04, 0.05],
      [0.85, 0.87, 0.93, 0.022, 0.06],
      [0.8, 0.83, 0.9, 0, 0.07],
    ],
  },
};

export const RAIN: Recipe = {
  emitter: {
    rate: 12_000,
    centre: [0, 3, 0],
    // A thin curtain, or drops before and behind would hide the dry column under a ball.
    size: [2.6, 0.1, 0.15],
    velocity: [0, -5.5, 0],
    scatter: 0.15,
    life: [0.9, 1],
  },
  around: { lift: -9.8, drag: 1.6, wind: STILL, eddies: { speed: 0.6, width: 2.5, rise: 0 } },
  floor: { restitution: 0.16, friction: 0.8, splash: 0.1, survives: 0.16 },
  ball: { restitution: 0.15, friction: 0.75, splash: 0.14, survives: 0.4 },
  look: {
    blend: 'add',
    blur: 0.035,
    stops: [
      [0.6, 0.74, 0.95, 0.3, 0.003],
      [0.6, 0.74, 0.95, 0.36, 0.003],
      [0.6, 0.74, 0.95, 0.4, 0.003],
      [0.7, 0.82, 1, 0.7, 0.005],
    ],
  },
};

export const SPARKS: Recipe = {
  emitter: {
    rate: 2600,
    centre: [0, 0.3, 0],
    size: [0.01, 0.01, 0.01],
    velocity: [0, 5.4, 0],
    scatter: 1.9,
    life: [0.5, 2.2],
  },
  around: { lift: -9.8, drag: 0.7, wind: STILL, eddies: { speed: 0.5, width: 0.8, rise: 0 } },
  floor: { restitution: 0.4, friction: 0.2, splash: 0.12 },
  ball: { restitution: 0.5, splash: 0.12 },
  look: {
    blend: 'add',
    blur: 0.035,
    stops: [
      [1, 0.8, 0.5, 0.6, 0.004],
      [1, 0.62, 0.22, 1.1, 0.005],
      [1, 0.45, 0.1, 1.3, 0.005],
      [1, 0.3, 0.05, 1.3, 0.005],
      [0.9, 0.12, 0.02, 0.2, 0.004],
    ],
  },
};
