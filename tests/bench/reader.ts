// A reader's cloth in the sandbox, against the same code in a plain Worker.
import { openTab } from '../support/engines';
import { sandboxSite } from '../support/sandboxSite';
import { greatestGap, quantile } from './race';

/** As a reader would write it: records, short-lived lists and `Math`. It returns the lowest row. */
const CLOTH = `function f(side, steps) {
  const points = [], links = [], gap = 1 / side, h = 1 / 60;
  for (let row = 0; row < side; row++)
    for (let column = 0; column < side; column++) {
      const at = [column * gap, 0, row * gap];
      points.push({ at, before: [...at], pinned: row === 0 });
      if (column > 0) links.push([points.at(-1), points.at(-2)]);
      if (row > 0) links.push([points.at(-1), points.at(-1 - side)]);
    }
  for (let step = 0; step < steps; step++) {
    for (const point of points) {
      if (point.pinned) continue;
      const next = point.at.map((x, i) => x + 0.99 * (x - point.before[i]));
      next[1] -= 9.8 * h * h;
      [point.before, point.at] = [point.at, next];
    }
    for (let pass = 0; pass < 5; pass++)
      for (const [a, b] of links) {
        const d = [b.at[0] - a.at[0], b.at[1] - a.at[1], b.at[2] - a.at[2]];
        const pull = (1 - gap / Math.sqrt(d[0] * d[0] + d[1] * d[1] + d[2] * d[2])) / 2;
        for (let i = 0; i < 3; i++) {
          if (!a.pinned) a.at[i] += pull * d[i];
          if (!b.pinned) b.at[i] -= pull * d[i];
        }
      }
  }
  return points.slice(-side).flatMap(({ at }) => at);
}`;

/** Runs in the page. Each side compiles the source anew in every round, and is timed from the page. */
async function rounds({ source, args, count }) {
  const script = `onmessage = ({ data: [source, args] }) =>
    postMessage(new Function('"use strict";' + source + ';return f')()(...args))`;
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  const sides = [
    async (text) => (await play(text, args, 60)).value,
    (text) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage([text, args]);
      }),
  ];
  const found = sides.map(() => ({ times: [], result: [] }));
  for (let round = 0; round < count; round++) {
    for (const [i, side] of sides.entries()) {
      const started = performance.now();
      found[i].result = await side(`${source} // ${round}\n`);
      found[i].times.push(performance.now() - started);
    }
  }
  return found;
}

export async function raceReader() {
  const [site, tab] = await Promise.all([sandboxSite(), openTab('Chromium')]);
  try {
    await tab.goto(site.url);
    const sides = await tab.evaluate(rounds, { source: CLOTH, args: [32, 600], count: 3 + 21 });
    const apart = greatestGap(sides[0].result, sides[1].result);
    if (apart !== 0) throw new Error(`reader: the two cloths differ by ${apart}.`);
    const [our, their] = sides.map(({ times }) => quantile(times.slice(3), 0.5));
    const [peer, ratio] = ['a plain Worker', Number((their / our).toFixed(2))];
    const work = 'Ten seconds of a 32×32 cloth, as a reader would write it';
    console.log(`reader ${work}; agrees exactly`);
    console.log(`      ours ${our.toFixed(2)} ms, ${peer} ${their.toFixed(2)} ms: ${ratio}×`);
    return { name: 'reader', work, peer, ours: our, ratio };
  } finally {
    await tab.close();
    site.close();
  }
}
