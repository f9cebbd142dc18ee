import type { Hue } from '../palette';

export const LOCOMOTION_TERMS = {
  layerMask: 'gold',
  wantedMotion: 'blue',
  clipWeight: 'gold',
  rootTrack: 'green',
  activeState: 'green',
  threshold: 'gold',
  clipEvent: 'pink',
  poseOffset: 'green',
  transitionPoint: 'gold',
  poseFeature: 'green',
  pathFeature: 'blue',
  facingFeature: 'gold',
  matchCandidate: 'pink',
} as const satisfies Record<string, Hue>;
