// A film as text, and as one file that also holds its characters and takes. Both are JSON.
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { FileFault, quoted } from '../../formats/FileFault';
import { digestOf } from '../../platform/hash';
import type { Film, FilmFile } from '../film';
import { contradictionIn, excessIn, FILM_SCHEMA } from './schema';

const FORMAT = 'inbetween-film';
/** Version 2 added lattices and falls. A film with neither is written as version 1, which earlier editions open. */
const VERSION = 2;

/** The files on a disk that make up one of a film's: a .gltf has several, its own first. */
export type Contents = readonly { readonly name: string; readonly bytes: Uint8Array }[];

const CONTENTS = v.optional(
  v.array(v.pipe(v.array(v.object({ name: v.string(), base64: v.string() })), v.nonEmpty())),
  [],
);

/** With `contents`, one for each of the film's files, it is whole by itself. */
export function writeFilm(film: Film, contents?: readonly Contents[]): string {
  const packed = contents?.map((files) =>
    files.map(({ name, bytes }) => ({ name, base64: btoa(strFromU8(bytes, true)) })),
  );
  const version = film.actors.some(({ lattice, fall }) => lattice ?? fall) ? VERSION : 1;
  return JSON.stringify({ format: FORMAT, version, ...film, contents: packed });
}

function parsed(text: string): Record<string, unknown> {
  let value: Record<string, unknown> | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (!text.slice(0, 200).includes(FORMAT)) throw new FileFault('It is not a film.');
    // The parser's own words say where, which helps after an edit by hand.
    const cause = (error as Error).message.replace(/\s+/g, ' ').slice(0, 160);
    throw new FileFault(`It is damaged or cut short. ${cause}.`);
  }
  if (value?.format !== FORMAT) throw new FileFault('It is not a film.');
  if (value.version === 1 || value.version === VERSION) return value;
  throw new FileFault(
    Number(value.version) > VERSION
      ? 'A newer edition of the course made it.'
      : `Its version is unknown: it should be the number 1 or ${VERSION}.`,
  );
}

function checked<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  whole: string,
): Output {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  const place = (v.getDotPath(issues[0]) ?? whole).slice(0, 120);
  throw new FileFault(`It is damaged at ${place}: ${issues[0].message.slice(0, 120)}.`);
}

function filmIn(value: unknown): Film {
  const film = checked(FILM_SCHEMA, value, 'its start') as Film;
  const excess = excessIn(film);
  if (excess) throw new FileFault(`It has ${excess}, which is the limit.`);
  const contradiction = contradictionIn(film);
  if (contradiction) throw new FileFault(`It is damaged: ${contradiction}.`);
  return film;
}

/** Throws a `FileFault` that says why the text is not a film that this edition can open. */
export function readFilm(text: string): Film {
  return filmIn(parsed(text));
}

function unpacked(file: FilmFile, packed: { name: string; base64: string }[] = []): Contents {
  try {
    const contents = packed.map(({ name, base64 }) => ({
      name,
      bytes: strToU8(atob(base64), true),
    }));
    if (contents.length && digestOf(contents.map(({ bytes }) => bytes)) === file.digest)
      return contents;
  } catch {
    // Text that is not base 64 is reported below, as changed bytes are.
  }
  throw new FileFault(
    `Its ${file.kind} ${quoted(file.name)} is ${packed.length ? 'damaged' : 'missing'}.`,
  );
}

/** The film, and the contents of each of its files. It throws as `readFilm` does. */
export function readFilmFile(text: string): { film: Film; contents: Contents[] } {
  const value = parsed(text);
  const [film, packed] = [filmIn(value), checked(CONTENTS, value.contents, 'contents')];
  return { film, contents: film.files.map((file, i) => unpacked(file, packed[i])) };
}
