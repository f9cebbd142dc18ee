import type { Hue } from '../palette';

export const CONTROL_TERMS = {
  ragdollPart: 'blue',
  jointRange: 'gold',
  targetPose: 'gold',
  simulatedPose: 'blue',
  feedForward: 'green',
  plainPd: 'red',
  stablePd: 'blue',
  thrownBall: 'red',
  footPlace: 'blue',
  capturePoint: 'pink',
  swingTarget: 'gold',
  shove: 'red',
  searchGuess: 'blue',
  elite: 'red',
  reward: 'gold',
} as const satisfies Record<string, Hue>;
