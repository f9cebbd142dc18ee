import { clamp, smoothstep } from '~/core/math/scalar';
import { add, distance, length, scale, subtract, type Vec2, type Vec3 } from '~/core/math/vector';
import { gravityToward } from '~/core/particles/forces';
import { STAR, stepGalaxies, type Cores } from '~/core/particles/galaxies';
import { choice, orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import { discsRound, SOFTENING, starCloud, STARS } from './discs';

const DT = 0.03;
const [SHORTEST_RUN, LONGEST_RUN] = [324, 462];
export const START: Vec3 = [-2.5, 0, 0];
/** A star this far from both cores has left its disc. */
const TORN = 1.8;

/** The second galaxy mirrors the first, so their centre of mass stays put. */
function coresFor([along, across]: Vec2): Cores {
  const velocity: Vec3 = [along, 0, across];
  return [
    { mass: 1, position: START, velocity },
    { mass: 1, position: scale(START, -1), velocity: scale(velocity, -1) },
  ];
}

function pathOf(aim: Vec2): Vec3[] {
  let cores = coresFor(aim);
  return Array.from({ length: LONGEST_RUN / 6 + 1 }, () => {
    const { position } = cores[0];
    for (let i = 0; i < 2; i++) cores = stepGalaxies(cores, new Float32Array(), SOFTENING, 3 * DT);
    return position;
  });
}

/** The run ends while the bridge and tails are still there to see, a while after the cores pass. */
function lastStepOf(aim: Vec2): number {
  const apart = pathOf(aim).map(length);
  const passing = 6 * apart.findIndex((now, i) => !(apart[i + 1] < now));
  return clamp(passing + 96, SHORTEST_RUN, LONGEST_RUN);
}

function tornShare(stars: Float32Array, cores: Cores): number {
  let torn = 0;
  for (let at = 0; at < stars.length; at += 97 * STAR) {
    const star = [stars[at], stars[at + 1], stars[at + 2]];
    if (cores.every(({ position }) => distance(position, star) > TORN)) torn++;
  }
  return torn / Math.ceil(STARS / 97);
}

/** For a few stars, each core's pull. An arrow's length is the root of the pull, to keep it in view. */
function pullsOn(stars: Float32Array, cores: Cores): { from: Vec3; to: Vec3[] }[] {
  return Array.from({ length: 70 }, (_, i) => {
    const at = STAR * 709 * i;
    const from: Vec3 = [stars[at], stars[at + 1], stars[at + 2]];
    const to = cores.map(({ position, mass }) => {
      const pull = gravityToward(subtract(position, from), mass, SOFTENING);
      return add(from, scale(pull, 0.9 / Math.sqrt(Math.hypot(...pull) + 1e-9)));
    });
    return { from, to };
  }).filter(({ from }) => cores.every(({ position }) => distance(position, from) > 1.35));
}

export default defineSimulation({
  title: 'Two galaxies meet',
  summary: 'Aim one galaxy past another, and watch gravity draw out their tails.',
  fields: {
    aim: vector({
      label: 'First velocity',
      parts: ['toward', 'aside'],
      default: [0.25, 0.22],
      min: [0.1, 0.1],
      max: [0.45, 0.4],
      step: 0.005,
      stride: 0.02,
    }),
    spin: choice({
      label: 'Discs spin',
      options: { with: 'With the orbit', against: 'Against', mixed: 'One each' },
      default: 'with',
    }),
    bare: toggle({ label: 'Show the pulls', default: false }),
    view: orbit(0, 62),
  },
  inputs: [],
  setup: ['aim', 'spin'],
  opensAt: 290,
  init({ aim, spin }) {
    const cores = coresFor(aim);
    const spins = { with: [1, 1], against: [-1, -1], mixed: [1, -1] }[spin];
    return { cores, stars: discsRound(cores, spins), steps: 0, last: lastStepOf(aim) };
  },
  step(world) {
    // Past the end nothing moves, so that a far step costs nothing.
    if (world.steps === world.last) return;
    world.cores = stepGalaxies(world.cores, world.stars, SOFTENING, DT);
    world.steps++;
  },
  isStable: ({ cores }) => Number.isFinite(cores[0].position[0]),
  isAtRest: ({ steps, last }) => steps === last,
  observe({ cores, stars, steps }, { aim, bare }) {
    const path = pathOf(aim);
    const torn = tornShare(stars, cores);
    // The camera draws back as the tails grow.
    const retreat = 1 + 0.65 * smoothstep((steps - 250) / 230);
    return {
      retreat,
      cloud: starCloud(stars, retreat),
      paths: [path, path.map((point) => scale(point, -1))],
      pulls: bare ? pullsOn(stars, cores) : [],
      torn,
      sentence: `The galaxies are ${fixed(distance(cores[0].position, cores[1].position), 1)} units apart, and ${fixed(100 * torn, 0)} per cent of their stars have been torn away.`,
    };
  },
});
