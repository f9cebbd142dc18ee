import { mdxToMdast } from 'satteri';
import type { Chapter } from '../../apps/plan/course';
import { readingMinutes } from '../../apps/plan/pace';
import { contentsOf } from '../course/contents';
import { FEATURES } from '../mdx/features';
import { headingId, isElement, walk } from '../mdx/nodes';

/** Exercises are timed as homework, and sources are not set as reading. */
const NOT_READ = ['exercises', 'sources'];

/** The time to study a chapter's MDX, whole and by section. `stated` is its author's own estimate. */
export function chapterTime(mdx = '', stated?: number): Pick<Chapter, 'minutes' | 'sections'> {
  const none = { words: 0, figures: 0, formulas: 0, listings: 0 };
  const parts = [{ id: '', ...none }];
  for (const node of walk(mdxToMdast(mdx, { features: FEATURES }))) {
    if (node.type === 'heading' && node.depth === 2)
      parts.push({ id: headingId(node) ?? '', ...none });
    const part = parts[parts.length - 1];
    if (node.type === 'text') part.words += node.value.match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
    else if (node.type === 'inlineMath' || node.type === 'inlineCode') part.words++;
    else if (node.type === 'math') part.formulas++;
    else if (node.type === 'code' || (isElement(node) && node.name === 'Listing')) part.listings++;
    else if (isElement(node) && node.name === 'Figure') part.figures++;
  }
  const titles = new Map(contentsOf(mdx).map(({ id, title }) => [id, title]));
  const timed = parts
    .filter(({ id }) => !NOT_READ.includes(id))
    .map((part) => ({
      id: part.id,
      title: titles.get(part.id) ?? '',
      minutes: readingMinutes(part),
    }));
  const counted = timed.reduce((sum, { minutes }) => sum + minutes, 0);

  const share = stated && counted ? stated / counted : 1;
  return {
    minutes: stated ?? counted,
    sections: timed.slice(1).map((one) => ({ ...one, minutes: Math.round(share * one.minutes) })),
  };
}
