// The script time of each simulation, from its default state.
import { defaultState } from '~/model/state';
import { milliseconds, quantile } from './race';
import { code, ms } from './tables';

const MODELS = import.meta.glob('/src/figures/*/*/model.ts', { import: 'default' });
const [WARMING, STEPS] = [60, 300];

export async function timeSteps() {
  const found = [];
  for (const [path, load] of Object.entries(MODELS)) {
    const model = await load();
    if (!model.simulation) continue;
    const opening = defaultState(model.fields);
    model.derive(opening, model.uses);
    const times = Array.from({ length: WARMING + STEPS }, (_, i) => {
      const state = { ...opening, step: opening.step + 1 + i };
      return [
        milliseconds(() => model.simulation.workToward(state, model.uses, Infinity)),
        milliseconds(() => model.derive(state, model.uses)),
      ];
    }).slice(WARMING);
    const [steps, observing] = [0, 1].map((part) => times.map((time) => time[part]));
    const columns = [quantile(steps, 0.5), quantile(steps, 0.95), quantile(observing, 0.5)];
    found.push([path.split('/').at(-2), ...columns]);
  }
  const slowest = found.sort((a, b) => b[2] - a[2]).slice(0, 5);
  return {
    rows: [
      [`Slowest five of ${found.length}`, 'Median', '95th percentile', 'To observe'],
      ...slowest.map(([id, ...times]) => [code(id), ...times.map(ms)]),
    ],
  };
}
