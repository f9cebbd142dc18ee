// Generated inputs, each of a size that is given as a multiple of the usual one.
import { gaitTake } from '~/cast/takes/takes';
import { WALK } from '~/cast/takes/gait';
import { writeFilm } from '~/film/file/filmFile';
import { writeBvh } from '~/formats/bvh/writeBvh';
import { writeBackup } from '~/platform/store/backup';
import { example } from '../../support/films';

/** About 12 seconds. */
export const walkOf = (times) => ({ ...gaitTake(WALK, 12 * times), name: 'walk' });

export const bvhOf = (times) => writeBvh(walkOf(times));

/** The last example, with its first 12 seconds of keys played again and again. */
export function filmOf(times) {
  const FRAMES = 288;
  const film = example('3-do-not-touch.film');
  const repeated = (keys) =>
    Array.from({ length: times }, (_, n) =>
      keys
        .filter(({ frame }) => frame < FRAMES)
        .map((key) => ({ ...key, frame: key.frame + n * FRAMES })),
    ).flat();
  const actors = film.actors.map((actor) => ({
    ...actor,
    tracks: Object.fromEntries(
      Object.entries(actor.tracks)
        .map(([name, keys]) => [name, repeated(keys)])
        .filter(([, keys]) => keys.length),
    ),
  }));
  return writeFilm({ ...film, frames: FRAMES * times, actors }, []);
}

/** 200 edited listings. */
export const backupOf = (times) =>
  writeBackup(
    Array.from({ length: 200 * times }, (_, n) => ({
      key: `listing.v1.draft${n}`,
      text: `function draft${n}(t) {\n${'  t = t * t + 1;\n'.repeat(20)}  return t;\n}`,
      updated: 1.7e12 + n,
    })),
  );

/** 20 slides of an instructor's own, with formulas. */
export const deckOf = (times) =>
  JSON.stringify({
    format: 'inbetween-deck',
    version: 1,
    id: `deck${times}`,
    title: 'Week 1',
    subtitle: '',
    slides: Array.from({ length: 20 * times }, (_, n) => ({
      id: `slide${n}`,
      title: `Slide ${n}`,
      text: `- $e_{${n}} = 3s^2 - 2s^3$\n- $$\\sum_i w_i\\,\\mathbf p_i$$`,
      notes: '',
    })),
  });
