// The script behind a scrub or a drag in the studio, with five characters and many keys.
import { seededRandom } from '~/core/math/random';
import { newActor, newFilm, withActor } from '~/film/edit/casting';
import { writeFilm } from '~/film/file/filmFile';
import { FILM_LIMITS, keyCount } from '~/film/film';
import { Library } from '~/film/play/Library';
import { centreOf } from '../support/browser';
import { onSite, skipPixels } from './pages';
import { quantile } from './race';
import { whole } from './tables';

const [WARMING, MOVES, TRACKS] = [40, 120, 20];
const CAST = ['mannequin', 'mannequin', 'mannequin', 'hopper', 'face'];

/** Two minutes, in which each character has 20 tracks. The bodies also play a take and have a spring. */
function crowdedFilm(keys) {
  const [library, random, { frames }] = [new Library(), seededRandom(keys), FILM_LIMITS];
  const each = keys / CAST.length / TRACKS;
  return CAST.reduce(
    (film, kind, i) => {
      const actor = newActor(film, library, kind, [[0, -1.2, 1.2, -2.4, 2.4][i], 0, 0]);
      const { parts, controls, map } = library.puppet(actor, []);
      const channels = [
        ...controls.map(({ name, rest, step }) => [`control:${name}`, [rest], 20 * step]),
        ...['rotation', 'position', 'scale'].flatMap((property, k) =>
          [...parts.keys()]
            .slice(map ? 1 : 0)
            .map((part) => [`${property}:${part}`, Array(3).fill(+(k === 2)), k ? 0.02 : 20]),
        ),
      ];
      const tracks = channels.slice(0, TRACKS).map(([channel, rest, spread]) => [
        channel,
        Array.from({ length: each }, (_, k) => ({
          frame: Math.round((k * frames) / each),
          value: rest.map((part) => part + spread * (random() - 0.5)),
          mode: 'monotone',
        })),
      ]);
      const strips = map
        ? [{ take: 'wave', start: 0, end: frames, trim: [0, 4], speed: 1, fade: 10 }]
        : [];
      const springs = map ? [{ part: 'Head', frequency: 2.5, decay: 5, amount: 1 }] : [];
      return withActor(film, { ...actor, tracks: Object.fromEntries(tracks), strips, springs });
    },
    { ...newFilm(), title: `${keys} keys`, frames },
  );
}

export const timeStudio = () =>
  onSite(async ({ page, counter }) => {
    await skipPixels(page);
    await page.setViewportSize({ width: 1366, height: 768 });
    const press = (name) => page.getByRole('button', { name, exact: true }).click();

    async function time([x, y], [wide, high]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      const times = [];
      for (let i = 0; i < WARMING + MOVES; i++) {
        const before = await counter('ScriptDuration');
        await page.mouse.move(x + wide * Math.sin(i / 7), y + high * (1 - Math.cos(i / 7)));
        await page.evaluate(() => new Promise(requestAnimationFrame));
        times.push(1000 * ((await counter('ScriptDuration')) - before));
      }
      await page.mouse.up();
      const [median, slow] = [0.5, 0.95].map((share) => quantile(times.slice(WARMING), share));
      return `${median.toFixed(1)}, ${slow.toFixed(1)} ms`;
    }

    const rows = [['Keys', 'Scrub', 'Drag a hand', 'Drag keys', 'Drag a hand, with the graph']];
    for (const keys of [5000, 50_000]) {
      const film = crowdedFilm(keys);
      await page.goto('studio/#new');
      await page.locator('[data-scene="webgl"]').waitFor();
      const file = {
        name: 'crowd.film',
        mimeType: 'application/json',
        buffer: Buffer.from(writeFilm(film, [])),
      };
      await page.locator('input[type="file"]').setInputFiles(file);
      await press('Mannequin 2');
      await press('Pose');
      const results = { scrub: await time(await centreOf(page.locator('[data-ruler]')), [120, 0]) };
      results.hand = await time(
        await centreOf(page.locator('[data-handle="Left hand"]')),
        [25, 25],
      );
      const lane = page.locator('[data-actor="Mannequin 2"] [data-tracks]');
      results.keys = await time(await centreOf(lane), [40, 0]);
      await page.getByRole('group', { name: 'Chosen keys' }).waitFor();
      await press('Graph');
      results['hand, with the graph'] = await time(
        await centreOf(page.locator('[data-handle="Right hand"]')),
        [25, 25],
      );
      rows.push([whole(keyCount(film)), ...Object.values(results)]);
    }
    return { rows };
  });
