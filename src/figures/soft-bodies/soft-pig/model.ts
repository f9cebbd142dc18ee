import { vertexNormals } from '~/core/deform/triangles';
import { clamp } from '~/core/math/scalar';
import { cross, dot, subtract, type Vec3 } from '~/core/math/vector';
import { addSpringForces } from '~/core/physics/mass-spring';
import { keepAboveFloor } from '~/core/physics/obstacles';
import { moveMasses } from '~/core/physics/point-masses';
import { addNeoHookeanForces } from '~/core/soft/tetrahedra';
import { number, orbit, toggle, vector } from '~/model/fields';
import { fixed } from '~/model/numerals';
import { defineSimulation } from '~/model/simulation/simulation';
import {
  bodyAt,
  heldField,
  isCalm,
  isIntact,
  pointsOf,
  stepBody,
} from '~/model/simulation/softBody';
import { embeddedPoint } from '~/core/soft/embedding';
import { solid } from '~/scene/solid';
import { EDGES, LINKS, MESH, NODES, pigSkins, TETRAHEDRA } from './pig';

/** The walls that keep it on the stage, and the height of the press when it is up. */
const [WALL_X, WALL_Z, RAISED] = [1.6, 1.1, 3.2];
const SUBSTEPS = 20;
/** Much flatter, and this material would sooner shrink to a point than spread. */
const LOWERED = 0.32;

const volumeOf = ([a, b, c, d]: Vec3[]): number =>
  dot(subtract(b, a), cross(subtract(c, a), subtract(d, a)));
const REST = TETRAHEDRA.map((nodes) => volumeOf(nodes.map((i) => NODES[i])));

export default defineSimulation({
  title: 'A soft pig',
  summary: 'Pick it up, throw it, or put it in a press. A few hundred tetrahedra carry its skin.',
  fields: {
    stiffness: number({
      label: 'Stiffness',
      unit: 'Pa',
      min: 200,
      max: 700,
      step: 10,
      default: 350,
    }),
    press: toggle({ label: 'Press', default: false }),
    mesh: toggle({ label: 'Tetrahedra', default: false }),
    held: heldField(NODES.length),
    hand: vector({
      label: 'Hand',
      default: [0, 1, 0],
      min: [-1.5, 0, -1],
      max: [1.5, 2, 1],
      step: 0.01,
      stride: 0.1,
    }),
    view: orbit(42, 12),
  },
  inputs: ['stiffness', 'press', 'held', 'hand'],
  opensAt: 16,
  uses: { embeddedPoint },
  init: () => ({
    ...bodyAt(
      NODES.map(([x, y, z]) => [x - 0.1 * y, y + 0.6 + 0.1 * x, z]),
      0.08,
    ),
    plate: RAISED,
  }),
  step(body, inputs) {
    const { masses } = body;
    const constants = { mu: inputs.stiffness, lambda: 7 * inputs.stiffness };
    stepBody(body, inputs, {
      substeps: SUBSTEPS,
      strength: 170,
      move(dt) {
        body.plate = clamp(
          body.plate + (inputs.press ? -(0.6 + 2 * body.plate) : 14) * dt,
          LOWERED,
          RAISED,
        );
        addNeoHookeanForces(masses, MESH, constants);
        addSpringForces(masses, LINKS, 0, 1.6);
        moveMasses(masses, 0.9, dt);
      },
      collide() {
        const p = masses.positions;
        for (let i = 0; i < p.length; i += 3) {
          p[i] = clamp(p[i], -WALL_X, WALL_X);
          p[i + 1] = Math.min(p[i + 1], body.plate);
          p[i + 2] = clamp(p[i + 2], -WALL_Z, WALL_Z);
        }
        keepAboveFloor(masses, 0, 0.7);
      },
    });
  },
  isStable: isIntact,
  isAtRest: (body) => isCalm(body) && (body.plate === RAISED || body.plate === LOWERED),
  observe(body, { mesh }, uses) {
    const points = pointsOf(body);
    const corners = TETRAHEDRA.map((nodes) => nodes.map((i) => points[i]));
    const volume = corners.reduce((sum, tet, i) => sum + volumeOf(tet) / REST[i], 0) / REST.length;
    const solids = pigSkins().map(({ bound, indices, colour }) => {
      const positions = new Float32Array(3 * bound.length);
      bound.forEach(({ tet, weights }, i) =>
        positions.set(uses.embeddedPoint(corners[tet], weights), 3 * i),
      );
      return solid<never>(
        { positions, normals: vertexNormals(positions, indices), indices },
        { colour },
      );
    });
    return {
      points,
      solids,
      edges: mesh ? EDGES.map((pair) => pair.map((i) => points[i])) : [],
      plate: body.plate < RAISED ? body.plate : null,
      volume,
      sentence: `The pig has ${fixed(100 * volume, 0)}% of its volume at rest.`,
    };
  },
});
