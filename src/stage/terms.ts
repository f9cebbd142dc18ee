import { CAPTURE_TERMS } from './terms/capture';
import { COLLISION_TERMS } from './terms/collisions';
import { CONTROL_TERMS } from './terms/control';
import { CURVE_TERMS } from './terms/curves';
import { DEFORMER_TERMS } from './terms/deformers';
import { FACE_TERMS } from './terms/faces';
import { HISTORY_TERMS } from './terms/history';
import { KEYFRAME_TERMS } from './terms/keyframes';
import { KINEMATICS_TERMS } from './terms/kinematics';
import { LOCOMOTION_TERMS } from './terms/locomotion';
import { MATHS_TERMS } from './terms/maths';
import { NOTEBOOK_TERMS } from './terms/notebook';
import { PARTICLE_TERMS } from './terms/particles';
import { PHYSICS_TERMS } from './terms/physics';
import { PRINCIPLE_TERMS } from './terms/principles';
import { QUATERNION_TERMS } from './terms/quaternions';
import { ROTATION_TERMS } from './terms/rotation';
import { SKELETON_TERMS } from './terms/skeletons';
import { SKINNING_TERMS } from './terms/skinning';
import { SOFT_BODY_TERMS } from './terms/soft';
import { SOLID_AND_FLUID_TERMS } from './terms/solids';
import { SPLINE_TERMS } from './terms/splines';
import { STEERING_TERMS } from './terms/steering';

/**
 * Every quantity that has a colour, by topic. A name means one thing across the whole course, so
 * that it looks the same in prose, formula, control and picture.
 */
export const TERMS = {
  ...HISTORY_TERMS,
  ...PRINCIPLE_TERMS,
  ...KEYFRAME_TERMS,
  ...CURVE_TERMS,
  ...SPLINE_TERMS,
  ...ROTATION_TERMS,
  ...QUATERNION_TERMS,
  ...KINEMATICS_TERMS,
  ...SKELETON_TERMS,
  ...SKINNING_TERMS,
  ...FACE_TERMS,
  ...DEFORMER_TERMS,
  ...CAPTURE_TERMS,
  ...LOCOMOTION_TERMS,
  ...PARTICLE_TERMS,
  ...PHYSICS_TERMS,
  ...SOLID_AND_FLUID_TERMS,
  ...COLLISION_TERMS,
  ...SOFT_BODY_TERMS,
  ...CONTROL_TERMS,
  ...STEERING_TERMS,
  ...MATHS_TERMS,
  ...NOTEBOOK_TERMS,
};

export type Term = keyof typeof TERMS;

export function assertTerm(name: string): asserts name is Term {
  if (Object.hasOwn(TERMS, name)) return;
  const known = Object.keys(TERMS).join(', ');
  throw new Error(`Unknown term "${name}". Add it in src/stage/terms/, or use one of: ${known}.`);
}
