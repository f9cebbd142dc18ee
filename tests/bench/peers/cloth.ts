import startJolt from 'jolt-physics';
import { GRAVITY } from '~/core/physics/free-flight';
import { inferVelocities, moveMasses, pointMassesAt } from '~/core/physics/point-masses';
import { projectLinks } from '~/core/physics/position-based';
import { gridPairs, interleavePairs, linksBetween } from '~/core/physics/spring-links';
import { greatestGap } from '../race';

const [COLUMNS, WIDTH, SUBSTEPS, STEPS, DRAG] = [64, 1.6, 15, 5, 0.9];
const MASS = 0.3 / COLUMNS ** 2;
const points = Array.from({ length: COLUMNS ** 2 }, (_, i) =>
  [i % COLUMNS, 0, Math.floor(i / COLUMNS)].map((place) => (WIDTH * place) / (COLUMNS - 1)),
);
const pairs = gridPairs(COLUMNS, COLUMNS);
const weave = [
  { pairs: pairs.bend, stiffness: 1.5 },
  { pairs: pairs.shear, stiffness: 8 },
  { pairs: pairs.stretch, stiffness: Infinity },
].map((family) => ({ ...family, links: linksBetween(points, interleavePairs(family.pairs)) }));

// It starts level, and swings down from one pinned edge.
const masses = pointMassesAt(points, MASS);
masses.inverseMasses.fill(0, 0, COLUMNS);

function ours() {
  const dt = 1 / 60 / SUBSTEPS;
  for (let i = 0; i < STEPS * SUBSTEPS; i++) {
    moveMasses(masses, DRAG, dt);
    for (const { links, stiffness } of weave) projectLinks(masses, links, stiffness, dt);
    inferVelocities(masses, dt);
  }
}

const Jolt = await startJolt();

function joltWorld() {
  const settings = new Jolt.JoltSettings();
  const broad = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  broad.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const filter = new Jolt.ObjectLayerPairFilterTable(1);
  settings.mObjectLayerPairFilter = filter;
  settings.mBroadPhaseLayerInterface = broad;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    broad,
    1,
    filter,
    1,
  );
  const world = new Jolt.JoltInterface(settings);
  world.GetPhysicsSystem().SetGravity(new Jolt.Vec3(0, -GRAVITY, 0));
  return world;
}

function joltCloth(world) {
  const shared = new Jolt.SoftBodySharedSettings();
  const vertex = new Jolt.SoftBodySharedSettingsVertex();
  points.forEach((point, i) => {
    vertex.mPosition = new Jolt.Float3(...point);
    vertex.mInvMass = masses.inverseMasses[i];
    shared.mVertices.push_back(vertex);
  });
  for (const { pairs, stiffness } of weave)
    for (const [a, b] of pairs)
      shared.mEdgeConstraints.push_back(new Jolt.SoftBodySharedSettingsEdge(a, b, 1 / stiffness));
  shared.CalculateEdgeLengths();
  shared.Optimize();
  const origin = new Jolt.RVec3(0, 0, 0);
  const settings = new Jolt.SoftBodyCreationSettings(shared, origin, new Jolt.Quat(0, 0, 0, 1), 0);
  settings.mNumIterations = SUBSTEPS;
  settings.mLinearDamping = DRAG;
  settings.mUpdatePosition = false;
  settings.mAllowSleeping = false;
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  const body = bodies.CreateSoftBody(settings);
  bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
  return Jolt.castObject(body.GetMotionProperties(), Jolt.SoftBodyMotionProperties);
}

const world = joltWorld();
const cloth = joltCloth(world);

function theirs() {
  for (let i = 0; i < STEPS; i++) world.Step(1 / 60, 1);
}

export default {
  work: `${STEPS} steps of a 64×64 cloth, with 15 substeps and the same links`,
  peer: 'jolt-physics',
  ours,
  theirs,
  /** In metres, after half a second. The two visit the links in different orders. */
  gap() {
    for (let i = 0; i < 30 / STEPS; i++) for (const side of [ours, theirs]) side();
    const places = points.flatMap((_, i) => {
      const at = cloth.GetVertex(i).mPosition;
      return [at.GetX(), at.GetY(), at.GetZ()];
    });
    return greatestGap(masses.positions, places);
  },
  within: 0.05,
};
