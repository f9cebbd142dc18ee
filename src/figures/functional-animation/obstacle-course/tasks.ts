import type { Vec2 } from '~/core/math/vector';
import { defaultState } from '~/model/state';
import { tasksOf } from '~/model/task';
import { OBSTACLE, type Trip } from '../course';
import model from './model';

const task = tasksOf<typeof model>();

const TOO_STRONG = 30;

const door = task.do({
  variant: (dice) =>
    dice.until(
      () => {
        const [x, half, shift] = [
          dice.between(-1, 1, 0.2),
          dice.between(1.25, 1.55, 0.05),
          dice.between(0.2, 0.4, 0.1),
        ];
        const layout = {
          first: [x, half + shift] as Vec2,
          second: [x, shift - half] as Vec2,
          third: [-4.5, -2.4] as Vec2,
        };
        const tripAt = (strength: number): Trip =>
          model.derive({ ...defaultState(model.fields), ...layout, strength }, undefined).trip;
        // A wider door bears more repulsion, and the room asked for needs most of what it bears.
        let [through, held] = [0, TOO_STRONG];
        while (held - through > 1) {
          const middle = Math.floor((through + held) / 2);
          if (tripAt(middle).arrives === undefined) held = middle;
          else through = middle;
        }
        const strength = Math.round(0.75 * through);
        const trip = tripAt(strength);
        const room = Math.floor(95 * trip.clearance) / 100;
        return {
          layout,
          strength,
          room,
          works: trip.arrives !== undefined,
          width: 2 * (half - OBSTACLE),
        };
      },
      ({ works, room }) => works && room > 0.1,
    ),
  start: ({ layout }) => ({ ...layout, strength: TOO_STRONG, time: 6 }),
  editable: ['strength', 'time'],
  goals: ({ trip: { arrives, clearance } }, _state, { room }) => [
    {
      id: 'arrives',
      label: 'It gets through and arrives',
      met: arrives !== undefined && clearance > 0,
      feedback: clearance > 0 ? 'It is held back.' : 'It runs into the doorpost.',
    },
    {
      id: 'clear',
      label: 'It gets there with room to spare',
      met: arrives !== undefined && clearance >= room,
      feedback: arrives === undefined ? 'It has not got there.' : 'It passes too close.',
    },
  ],
  solution: ({ strength }) => ({ strength }),
  mistake: () => ({ strength: 0 }),
});

export default { door };
