import { nearestFigure, whenLive } from './registry';

const GLIDE_SECONDS = 0.9;

/** Brings a phrase's figure into view and sets it: over the opening state, or with `keep` the reader's. */
export async function followPhrase(phrase: HTMLElement): Promise<void> {
  const { phrase: id = '', set = '{}', keep, play } = phrase.dataset;
  const element = nearestFigure(phrase, id);
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const [from, to] = [phrase, element].map((part) => part.getBoundingClientRect());
  const bothFit = Math.max(from.bottom, to.bottom) - Math.min(from.top, to.top) < innerHeight;
  element.scrollIntoView({ block: 'nearest', behavior: calm ? 'instant' : 'smooth' });
  if (!bothFit) void import('./wayBack').then(({ offerWayBack }) => offerWayBack(phrase, element));

  const figure = await whenLive(element);
  const then = (): void => void (play !== undefined && figure.play());
  if (keep !== undefined) figure.glide(JSON.parse(set), GLIDE_SECONDS, then);
  else figure.open({ ...figure.opening, ...JSON.parse(set) }, GLIDE_SECONDS, then);
  figure.source = 'page';
}
