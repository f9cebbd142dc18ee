import { swingTarget } from '~/core/control/balance';
import { add, polar, type Vec2 } from '~/core/math/vector';
import { number, orbit } from '~/model/fields';
import { defineSimulation } from '~/model/simulation/simulation';
import { aimOf, CHEST, DT, linkage, phaseOf, standingBiped, stepBiped } from '../biped';
import { bipedPose } from '../bipedPose';

/** Found by the chapter's own search, with a reward for 1 m/s and for surviving shoves. */
const PLACING = [
  0.27, -0.05, 0.77, -1.9, -0.03, -0.22, -0.17, -0.24, -0.11, -0.11, 0.48, 0.11, 0.13, 0.23,
];
/** The same without feedback, and with fixed targets for the thigh that give about the same speed. */
const BLIND = [...PLACING.slice(0, 10).with(2, 1.05).with(6, -0.25), 0, 0, 0, 0];
export const GAITS = [PLACING, BLIND];

/** In steps: how long a shove lasts, the time between shoves, and the wait after the reader sets one. */
const [LASTS, EVERY, WAIT] = [12, 330, 30];
const LIES_SECONDS = 1.5;

export default defineSimulation({
  title: 'Two walkers, shoved alike',
  summary: 'Set the shove. One walker places its feet by feedback, and one does not.',
  fields: {
    shove: number({
      label: 'Shove',
      unit: 'N s',
      min: -160,
      max: 160,
      step: 5,
      default: -100,
      detents: [0],
    }),
    view: orbit(12, 6),
  },
  inputs: ['shove'],
  opensAt: 128,
  uses: { swingTarget },
  init: ({ shove }) => ({
    bipeds: GAITS.map(() => standingBiped(0)),
    falls: [0, 0],
    shove,
    due: 200,
  }),
  step(world, { shove }, uses) {
    world.due = shove !== world.shove ? WAIT : world.due > -LASTS ? world.due - 1 : EVERY;
    world.shove = shove;
    const force = world.due < 0 ? (shove * 60) / LASTS : 0;
    world.bipeds.forEach((biped, i) => {
      const stood = !biped.fallen;
      for (let n = 0; n < 1 / (60 * DT); n++)
        stepBiped(biped, GAITS[i], biped.fallen ? 0 : force, uses.swingTarget);
      if (stood && biped.fallen) world.falls[i]++;
      if (biped.fallen < LIES_SECONDS) return;
      world.bipeds[i] = standingBiped(0);
      world.bipeds[i].q[0] = biped.q[0];
    });
  },
  isStable: ({ bipeds }) => bipeds.every(({ speeds }) => Math.abs(speeds[0]) < 50),
  observe({ bipeds, falls, due }, _, uses) {
    const walkers = bipeds.map((biped, i) => {
      linkage.place(biped.q);
      const [ahead, target] = aimOf(biped, GAITS[i], uses.swingTarget);
      const hips: Vec2 = [biped.q[0], biped.q[1]];
      return {
        pose: bipedPose(biped.q),
        hips,
        chest: [linkage.x(0, CHEST), linkage.y(0, CHEST)] as Vec2,
        ankle: hips[0] - ahead,
        aim: add(hips, polar(0.5, target - Math.PI / 2)),
        fallen: biped.fallen > 0,
        doing: `${phaseOf(biped, GAITS[i]) ? 'plant' : 'lift'} ${biped.stance ? 'left' : 'right'}`,
      };
    });
    return {
      walkers,
      falls: [...falls],
      shoving: due < 0,
      sentence: `Falls so far: ${falls[0]} with foot placement, and ${falls[1]} without.`,
    };
  },
});
