// The public core: `inbetween/core`, and the names that a notebook has at hand.
// What is exported here is kept for good, so add with care.
// The address above a run of exports is the section that teaches them. They go
// on that chapter's reference page, or on that of a subject named before it.

// /reference/maths/#numbers
export { clamp, evenlySpaced, lerp } from './math/scalar';
export { seededRandom } from './math/random';
// /reference/maths/#angles
export { degrees, radians } from './math/scalar';
export { polar } from './math/vector';
// /reference/maths/#vectors
export {
  add,
  distance,
  dot,
  length,
  mix,
  normalize,
  scale,
  subtract,
} from './math/vector';
export type { Vec2, Vec3, Vector } from './math/vector';
// /reference/maths/#cross-product
export { cross } from './math/vector';
// /reference/maths/#matrices
export { determinant, identity, transform } from './math/matrix';
export type { Matrix } from './math/matrix';
// /reference/maths/#products
export { multiply, transpose } from './math/matrix';
export { solveLinear } from './math/linear-system';

// /chapters/history/#frames
export { drawingAt } from './display/frames';

// /chapters/principles/#squash-and-stretch
export { squashAndStretch } from './motion/squash';
// /chapters/principles/#follow-through
export { lag } from './motion/lag';
export type { Looseness } from './motion/lag';
// /chapters/principles/#timing
export { dropHeight } from './motion/drop';
export type { Drop } from './motion/drop';
// /chapters/principles/#exaggeration
export { exaggerate } from './motion/exaggerate';

// /chapters/keyframes/#keys-and-inbetweens
export { makeTrack, sampleTrack, trackMotion } from './curves/track';
export type { Tangents, Track, TrackKey, TrackOptions } from './curves/track';
// /chapters/keyframes/#any-quantity
export { makeVectorTrack, sampleVectorTrack } from './curves/vector-track';
export type { VectorTrack } from './curves/vector-track';
// /chapters/keyframes/#easing
export { bezierEase, easeIn, easeOut } from './curves/easing';
export { smoothstep } from './math/scalar';
// /chapters/keyframes/#key-times
export { KeyTimes } from './curves/key-times';

// /chapters/hermite/#solve
export { hermiteCoefficients } from './curves/hermite';
export type { HermiteEnds } from './curves/hermite';
export { cubicSlope, cubicValue } from './curves/cubic';
export type { Cubic } from './curves/cubic';
// /chapters/hermite/#basis
export { hermiteBasis } from './curves/hermite';
// /chapters/hermite/#in-space
export { hermitePiece } from './curves/piece';
export type { Key, Motion } from './curves/piece';

// /chapters/splines/#natural
export { naturalSpline } from './curves/spline';
// /chapters/splines/#hermite-spline
export { splineMotion } from './curves/spline';
// /chapters/splines/#bezier
export { bernsteinBasis, bezierPoint, deCasteljau } from './curves/bezier';
// /chapters/splines/#catmull-rom
export { catmullRomPath } from './curves/catmull-rom';
// /chapters/splines/#b-spline
export {
  bSplineBasis,
  bSplineMotion,
  clampedKnots,
  uniformKnots,
} from './curves/b-spline';
// /chapters/splines/#nurbs
export { nurbsPoint, nurbsVelocity } from './curves/nurbs';
export type { Nurbs } from './curves/nurbs';
// /chapters/splines/#camera-path
export { lookAlong } from './rotation/aim';
// /chapters/splines/#arc-length
export { measureCurve } from './curves/arc-length';
export type { Ruler } from './curves/arc-length';

// /chapters/euler-angles/#wrap-around
export { blendAngles, wrapAngle } from './math/angle';
// /chapters/euler-angles/#three-angles
export {
  rotationAbout,
  rotationX,
  rotationY,
  rotationZ,
} from './rotation/axis-rotation';
export { matrixFromEuler } from './rotation/euler';
// /chapters/euler-angles/#order
export {
  anglesFromMatrix,
  matrixFromSequence,
} from './rotation/euler-sequence';
export type { EulerAxes, EulerSequence } from './rotation/euler-sequence';

// /chapters/quaternions/#axis-angle
export {
  axisAngleFromQuaternion,
  quaternionFromAxisAngle,
} from './rotation/axis-angle';
export {
  matrixFromQuaternion,
  quaternionFromMatrix,
  rotateByQuaternion,
} from './rotation/quaternion';
export type { Quaternion } from './rotation/quaternion';
// /chapters/quaternions/#sphere
export { quaternionBetween } from './rotation/axis-angle';
// /chapters/quaternions/#compose
export { quaternionConjugate, quaternionProduct } from './rotation/quaternion';
// /chapters/quaternions/#nlerp
export { nlerp } from './rotation/quaternion';
// /chapters/quaternions/#slerp
export { slerp } from './rotation/quaternion';
// /chapters/quaternions/#rotation-splines
export {
  quaternionExp,
  quaternionLog,
  squad,
  squadControl,
  squadSpline,
} from './rotation/squad';
export { swingTwist, twistAngle } from './rotation/swing-twist';

// /chapters/forward-kinematics/#two-links
export { jointPositions, tipPosition } from './kinematics/chain';
// /chapters/forward-kinematics/#hierarchy
export {
  applyRigid,
  composeRigid,
  invertRigid,
  worldPose,
} from './animation/pose';
export type { Pose, Rigid } from './animation/pose';

// /chapters/inverse-kinematics/#closed-form
export { twoLinkIk } from './kinematics/two-link';
export type { Bend } from './kinematics/two-link';
// /chapters/inverse-kinematics/#jacobian
export { jacobian } from './kinematics/jacobian';
// /chapters/inverse-kinematics/#singularities
export { dampedStep } from './kinematics/jacobian';
// /chapters/inverse-kinematics/#ccd-and-fabrik
export { ccdSweep } from './kinematics/ccd';
export { fabrikSweep } from './kinematics/fabrik';
export type { JointLimits } from './kinematics/limits';
export type { Sweep } from './kinematics/sweep';

// /chapters/skinning/#bind-pose
export { skinningMatrix } from './deform/linear-blend';
// /chapters/skinning/#linear-blend
export { blendVertex } from './deform/linear-blend';
// /chapters/skinning/#automatic-weights
export {
  distanceToBone,
  weightsFromDistances,
} from './deform/automatic-weights';
// /chapters/skinning/#candy-wrapper
export {
  blendDualQuaternions,
  dualFromRigid,
  rigidFromDual,
} from './deform/dual-quaternion';
export type { DualQuaternion } from './deform/dual-quaternion';

// /chapters/blend-shapes/#offsets
export { addOffsets } from './deform/blend-shapes';
// /chapters/blend-shapes/#expressions
export { fitWeights } from './deform/fit-weights';

// /chapters/motion-capture/#markers
export {
  cameraMatrix,
  pixelOfPoint,
  triangulate,
} from './capture/triangulation';
// /chapters/motion-capture/#noise-and-gaps
export { fillGaps, smoothSamples } from './capture/filter';
// /chapters/motion-capture/#marker-less
export { liftJoint } from './capture/lift';
// /chapters/motion-capture/#blending
export { blendPoses } from './animation/blend';

// /chapters/animation-graphs/#blend-spaces
export {
  blendLoops,
  blendMany,
  blendSpaceWeights,
} from './locomotion/blend-space';
// /chapters/animation-graphs/#state-machines
export { fadeToward, nextState } from './locomotion/state-machine';
export type { Transition } from './locomotion/state-machine';
// /chapters/animation-graphs/#inertialization
export {
  decayOffset,
  inertialize,
  transitionOffset,
} from './locomotion/inertialization';
export type { PoseOffset } from './locomotion/inertialization';
// /chapters/animation-graphs/#motion-graphs
export { poseDistance, transitionPoints } from './locomotion/motion-graph';
// /chapters/animation-graphs/#motion-matching
export { motionDatabase } from './locomotion/database';
export type { MotionDatabase } from './locomotion/database';
export { matchCost } from './locomotion/features';
export type { MatchWeights } from './locomotion/features';
export { matcherPose, startMatcher, stepMatcher } from './locomotion/matcher';
export type { Matcher } from './locomotion/matcher';
export { predictPath } from './locomotion/trajectory';
export type { Mover } from './locomotion/trajectory';
export {
  applyFootLocks,
  footSliding,
  updateFootLock,
} from './locomotion/foot-lock';
export type { FootLock } from './locomotion/foot-lock';

// /chapters/particles/#life-cycle
export { updateParticle } from './particles/particle';
export type { Particle } from './particles/particle';
// /chapters/particles/#forces
export { airDrag, bounceOff } from './particles/forces';
// /chapters/particles/#galaxies
export { gravityToward } from './particles/forces';
// /chapters/particles/#flocks
export { flockRules } from './particles/flockRules';
export type { Animal, Urges } from './particles/flockRules';

// /chapters/springs/#hooke
export {
  criticalDamping,
  hookeForce,
  oscillatorAt,
} from './physics/oscillator';
export type { Oscillator } from './physics/oscillator';
// /chapters/springs/#integrators
export {
  explicitEulerStep,
  implicitEulerStep,
  rungeKuttaStep,
  symplecticEulerStep,
  verletStep,
} from './physics/integrators';
export type { AccelerationLaw, Phase } from './physics/integrators';

// /chapters/rigid-bodies-and-fluids/#inertia
export { applyImpulse, momentOfInertia } from './rigid/impulse';
export type { Moving } from './rigid/impulse';
// /chapters/rigid-bodies-and-fluids/#contact
export { collisionImpulse } from './rigid/impulse';
export type { Touching } from './rigid/impulse';
// /chapters/rigid-bodies-and-fluids/#advection
export { advectCells, sampleCells } from './fluids/cells';
export type { Rows } from './fluids/cells';
// /chapters/rigid-bodies-and-fluids/#pressure
export { balanceCell } from './fluids/cells';
// /chapters/rigid-bodies-and-fluids/#sph
export {
  kernelSlope,
  pressureAcceleration,
  smoothingKernel,
  sphDensity,
  sphPressure,
} from './fluids/smoothing';
export type { SphParticle } from './fluids/smoothing';

// /chapters/functional-animation/#goal-spring
export { goalForce } from './physics/steering';
// /chapters/functional-animation/#repulsion
export { repulsionForce } from './physics/steering';
export type { Obstacle, Repulsion } from './physics/steering';
// /chapters/functional-animation/#avoid
export { steer } from './physics/steering';
export type { Course } from './physics/steering';

// poses: /chapters/forward-kinematics/#skeleton
export { offsetPose, jointNamed, tipPositions } from './animation/skeleton';
export type { Skeleton } from './animation/skeleton';
export {
  applyTransform,
  composeTransforms,
  moveJoint,
  placePose,
  undoTransform,
  worldPosition,
} from './animation/pose';
export type { Transform } from './animation/pose';
export { matrixAt, packMatrices, worldMatrices } from './animation/matrices';
export type { PackedMatrices } from './animation/matrices';

// clips: /chapters/keyframes/#key-times
export { clipSampler, sampleClip, sampleFrame } from './animation/sample';
export { frameCount } from './animation/clip';
export type { Clip, ClipEvent, JointTrack } from './animation/clip';
export {
  bakeClip,
  editClip,
  placeClip,
  scaleClip,
  trimClip,
} from './animation/bake';
export { reduceKeys } from './animation/reduce-keys';
export { eventsBetween } from './animation/events';
export { inPlace, rootJoint, rootMotion } from './animation/root-motion';

// layers: /chapters/motion-capture/#blending
export { addPose, jointMask, poseDifference } from './animation/blend';
export type { JointMask } from './animation/blend';
export { crossFade } from './animation/cross-fade';

// ik: /chapters/inverse-kinematics/#closed-form
export { twoBoneIk } from './animation/ik/two-bone';
export type { TwoBoneGoal } from './animation/ik/two-bone';
export { lookAt } from './animation/ik/look-at';
export type { LookGoal } from './animation/ik/look-at';

// ik: /chapters/inverse-kinematics/#ccd-and-fabrik
export { ccdIk } from './animation/ik/ccd';
export type { ChainGoal, ChainSolution } from './animation/ik/chain';
export { limitRotation } from './animation/ik/limits';
export type { RotationLimit } from './animation/ik/limits';

// ik: /chapters/inverse-kinematics/#singularities
export { jacobianIk } from './animation/ik/jacobian';

// retargeting: /chapters/motion-capture/#retargeting
export { retarget } from './animation/humanoid/retarget';
export type { RetargetOptions } from './animation/humanoid/retarget';
export { guessJointMap, missingParts } from './animation/humanoid/joint-map';
export type { JointMap } from './animation/humanoid/joint-map';
export { findUpAxis } from './animation/humanoid/up-axis';
export type { UpAxis } from './animation/humanoid/up-axis';
export { somePoses, upright } from './animation/humanoid/upright';
export { legsOf } from './animation/humanoid/humanoid';
export {
  findContacts,
  footPaths,
  lockFeet,
  placeFeet,
} from './animation/humanoid/feet';
export type { Leg, PerFoot, Sole } from './animation/humanoid/feet';

// rigs: /chapters/skinning/#full-rig
export { bindSkeleton, deformRig } from './animation/rig';
export type { MorphTarget, PosedPart, Rig, RigPart } from './animation/rig';
export { skinningMatrices } from './animation/matrices';
export type { Binding } from './animation/matrices';
export { skinSurface } from './deform/skin';
export type { Skin, Surface } from './deform/skin';
export { MATT } from './animation/mesh';
export type { Mesh, PbrMaterial, Texture, TextureWrap } from './animation/mesh';

// /chapters/deformers/#bend-twist-taper
export { bendPoint, taperPoint, twistPoint } from './deform/bend';

// /chapters/deformers/#lattice
export {
  freeFormDeform,
  latticeWeights,
  restingLattice,
} from './deform/lattice';
export type { Lattice } from './deform/lattice';
export { weightedSum } from './math/weighted-sum';

// /chapters/deformers/#cages
export { barycentricCoordinates } from './deform/barycentric';
export { meanValueCoordinates } from './deform/mean-value';

// /chapters/deformers/#laplacian
export { laplacianEdit, neighboursOf } from './deform/laplacian';
export type { Neighbours, Pins } from './deform/laplacian';

// /chapters/deformers/#as-rigid-as-possible
export { arapSolver } from './deform/as-rigid-as-possible';
export type { ArapSolver } from './deform/as-rigid-as-possible';

// particle-pools: /chapters/particles/#life-cycle
export { emitInto, emptyPool, retireFrom, SLOT } from './particles/pool';
export type { Emitter, Pool } from './particles/pool';
export { movePool } from './particles/movePool';
export type { Surroundings } from './particles/movePool';

// particle-pools: /chapters/particles/#flocks
export { ANIMAL, flockAccelerations, moveFlock } from './particles/flock';
export type { Habitat } from './particles/flock';
export { NeighbourGrid } from './particles/NeighbourGrid';

// cloth: /chapters/springs/#cloth
export {
  inferVelocities,
  moveMasses,
  pointMassesAt,
  positionOfMass,
} from './physics/point-masses';
export type { PointMasses } from './physics/point-masses';
export {
  gridPairs,
  interleavePairs,
  linksBetween,
} from './physics/spring-links';
export type { MassPair, SpringLinks } from './physics/spring-links';
export { addSpringForces } from './physics/mass-spring';
export { projectLinks } from './physics/position-based';
export { blowOnCloth, gridNormals } from './physics/cloth-air';
export { keepAboveFloor, keepOutsideSphere } from './physics/obstacles';
export type { MovingSphere } from './physics/obstacles';

// rigid-bodies: /chapters/rigid-bodies-and-fluids/#contact
export { pointOnBody, rigidBox, rigidDisc } from './rigid/body';
export type { BodyOptions, RigidBody } from './rigid/body';
export { rigidWorld, stepRigidWorld } from './rigid/world';
export type { RigidWorld } from './rigid/world';

// fluids: /chapters/rigid-bodies-and-fluids/#advection
export { carrySmoke, clearSmoke } from './fluids/smoke';
export type { Smoke } from './fluids/smoke';
export { closeWalls, flowAt, FLUID, SOLID, stampDisc } from './fluids/flow';
export type { Flow, MovingDisc } from './fluids/flow';

// fluids: /chapters/rigid-bodies-and-fluids/#pressure
export { divergenceOf, projectFlow } from './fluids/pressure';
export { projectVelocity } from './fluids/poisson';
export type { PressureProjection, StaggeredGrid } from './fluids/poisson';
export { dammedLiquid, fullness, stepLiquid } from './fluids/liquid';
export type { Liquid, LiquidOptions } from './fluids/liquid';
export { liquidSurface } from './fluids/surface';
export type { Loop } from './fluids/surface';

// fluids: /chapters/rigid-bodies-and-fluids/#sph
export { dammedSph, stepSph } from './fluids/sph';
export type { SphFluid, SphOptions } from './fluids/sph';

// /chapters/collisions/#gjk
export { hullSupport } from './convex/gjk';
export type { Support } from './convex/gjk';
export { separation } from './convex/separation';
export type { Separation } from './convex/separation';

// /chapters/collisions/#inertia-tensor
export { massProperties } from './rigid3d/mass-properties';
export type { MassProperties } from './rigid3d/mass-properties';
export { angularVelocity, tumble } from './rigid3d/tumble';

// /chapters/soft-bodies/#shape-matching
export { bestRigidFit } from './soft/shape-matching';
export type { RigidFit } from './soft/shape-matching';

// /chapters/soft-bodies/#finite-elements
export {
  deformationGradient,
  elementForces,
  finiteElement,
} from './soft/finite-element';
export type { FiniteElement } from './soft/finite-element';
export {
  corotated,
  stableNeoHookean,
  stVenantKirchhoff,
} from './soft/materials';
export type { ElasticMaterial, Lame } from './soft/materials';

// /chapters/soft-bodies/#implicit
export { implicitSpringStep } from './soft/implicit-springs';
export type { SpringNet } from './soft/implicit-springs';

// /chapters/soft-bodies/#self-collision
export { closePairs, keepApart } from './soft/self-collision';

// /chapters/soft-bodies/#tetrahedra
export { addNeoHookeanForces, tetMesh } from './soft/tetrahedra';
export type { TetMesh } from './soft/tetrahedra';

// /chapters/collisions/#stacks
export { ball3d, box3d } from './rigid3d/body';
export type { Body3d, Body3dOptions } from './rigid3d/body';
export { joint3d } from './rigid3d/joints';
export type { Joint3d, JointOptions } from './rigid3d/joints';
export type { Limit3d, Motor3d } from './rigid3d/turn-rows';
export { stepWorld3d, world3d } from './rigid3d/world';
export type { World3d } from './rigid3d/world';

// /chapters/physics-characters/#ragdolls
export { addRagdoll, ragdollPose } from './control/ragdoll';
export type { Ragdoll, RagdollPart } from './control/ragdoll';

// /chapters/physics-characters/#pd-control
export { pdTorque, stablePdTorque } from './control/pd';
export type { PdGains } from './control/pd';

// /chapters/physics-characters/#balance
export { capturePoint } from './control/balance';

// /chapters/physics-characters/#learning-to-walk
export { drawCandidate, eliteOf, refitGuess } from './control/cross-entropy';
export type { Guess } from './control/cross-entropy';
