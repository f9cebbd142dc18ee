import { range } from '~/model/parameters';
import { tasksOf } from '~/model/task';
import type model from './model';

const task = tasksOf<typeof model>();

const tipping = task.predict({
  parameters: {
    miss: range({ label: 'The path’s miss', unit: 'cm', default: [50, 90], step: 10 }),
  },
  variant(dice, ranges) {
    const [miss, near, foot] = [
      dice.within(ranges.miss, 10),
      dice.between(10, 30, 10),
      dice.between(25, 45, 5),
    ];
    const [pathSpread, footSpread] = [dice.between(40, 60, 20), dice.between(12, 18, 3)];
    const [stay, path, pose] = [
      (miss / pathSpread) ** 2,
      (near / pathSpread) ** 2,
      (foot / footSpread) ** 2,
    ];
    return {
      miss,
      near,
      foot,
      pathSpread,
      footSpread,
      stay,
      path,
      pose,
      cost: path + pose,
      weight: pose / (stay - path),
    };
  },
  asks: {
    cost: {
      label: 'The turn’s cost, with both weights 1',
      tolerance: 0.01,
      relative: true,
      advice: 'Divide each difference by its deviation before you square it.',
    },
    weight: {
      label: 'The weight of the path at which they tie',
      tolerance: 0.02,
      relative: true,
      advice: 'That weight multiplies the path’s term in both costs.',
    },
  },
  answer: ({ cost, weight }) => ({ cost, weight }),
  mistakes: ({ foot, near }) => [
    {
      answer: { cost: foot ** 2 + near ** 2 },
      feedback: 'Those are raw centimetres. Each must be measured in its own deviation.',
    },
  ],
  shown: () => ({ frame: 6 }),
});

const source = (
  body: string,
): string => `/** Each row is a frame, and each column a feature. Give every column mean 0 and deviation 1. */
export function standardize(rows: number[][]): number[][] {
${body}
}
`;

const worked = (spread: string): string =>
  source(`  const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
  const centres = rows[0].map((_, k) => mean(rows.map((row) => row[k])));
  const variances = centres.map((centre, k) => mean(rows.map((row) => (row[k] - centre) ** 2)));
  return rows.map((row) => row.map((value, k) => (value - centres[k]) / (${spread} || 1)));`);

const standard = task.code({
  name: 'standardize',
  variant: () => ({}),
  starter: () => source('  return rows;'),
  goals(dice) {
    const column = (size: number): number[] =>
      dice.until(
        () => Array.from({ length: 4 }, () => size * dice.between(-3, 9)),
        (values) => new Set(values).size === 4,
      );
    const cases = (make: () => number[][]): [number[][]][] =>
      Array.from({ length: 3 }, () => {
        const columns = make();
        return [columns[0].map((_, i) => columns.map((values) => values[i]))];
      });
    return {
      alike: { label: 'Two features of one size', cases: cases(() => [column(1), column(1)]) },
      unlike: {
        label: 'Features in different units',
        cases: cases(() => [column(0.25), column(10), column(1)]),
      },
      constant: {
        label: 'A feature that never changes',
        cases: cases(() => [column(1), Array<number>(4).fill(dice.between(1, 5))]),
      },
    };
  },
  expected: ([rows]) =>
    rows.map((row) =>
      row.map((value, k) => {
        const mean = rows.reduce((sum, other) => sum + other[k], 0) / rows.length;
        const deviation =
          Math.hypot(...rows.map((other) => other[k] - mean)) / Math.sqrt(rows.length);
        return deviation && (value - mean) / deviation;
      }),
    ),
  solution: () => worked('Math.sqrt(variances[k])'),
  mistake: () => worked('variances[k]'),
});

export default { tipping, standard };
