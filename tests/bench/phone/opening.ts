// How long a reader waits for each chapter's first figure.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CHAPTERS } from '../../support/catalogue';
import { quantile } from '../race';
import { code, kB, ms, seconds } from '../tables';
import { onPhone, RESPONDS } from './phone';

/** Goes to the first figure as soon as the page has one, and gives what passed until it responded. */
export async function openChapter(page, id) {
  await page.addInitScript((responds) => {
    window.opened = when('[data-figure] > figcaption').then(() => {
      const figure = document.querySelector('[data-figure]');
      figure.scrollIntoView({ block: 'center', behavior: 'instant' });
      return when(`[data-figure="${figure.dataset.figure}"]${responds}`);
    });
  }, RESPONDS);
  await page.goto(`chapters/${id}/`, { waitUntil: 'commit' });
  return page.evaluate(async () => between(0, await opened));
}

export const timeOpenings = () =>
  onPhone(async ([today, baseline], visit) => {
    const rows = [
      ['Chapter', 'Responds', 'Baseline', 'Share', 'Longest task', 'Baseline', 'Bytes', 'Baseline'],
    ];
    const shares = [];
    for (const id of CHAPTERS) {
      const open = (build) => visit(build, (page) => openChapter(page, id));
      const now = await open(today);
      const had = baseline && existsSync(join(baseline.folder, 'chapters', id));
      const then = had ? await open(baseline) : undefined;
      const both = (field, write) => [write(now[field]), then ? write(then[field]) : ''];
      if (then) shares.push(now.time / then.time);
      const share = then ? shares.at(-1).toFixed(2) : '';
      rows.push([
        code(id),
        ...both('time', seconds),
        share,
        ...both('longest', ms),
        ...both('bytes', kB),
      ]);
    }
    const halved = shares.filter((share) => share <= 0.5).length;
    const note =
      baseline &&
      `The median share is ${quantile(shares, 0.5).toFixed(2)}, and ${halved} of ${shares.length} are a half or less.`;
    return { rows, note };
  });
