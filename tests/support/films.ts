// Small films, made through the studio's own edits.
import { readdirSync, readFileSync } from 'node:fs';
import { transform } from '~/core/math/matrix';
import { add } from '~/core/math/vector';
import { newActor, newFilm, withActor } from '~/film/edit/casting';
import { withKeys } from '~/film/edit/keying';
import { readFilm } from '~/film/file/filmFile';
import { Library } from '~/film/play/Library';
import { Production } from '~/film/play/Production';
import { posedMesh } from '~/scene/posedMesh';

export const EXAMPLES = readdirSync('content/films').filter((name) => name.endsWith('.film'));
export const example = (name) => readFilm(readFileSync(`content/films/${name}`, 'utf8'));

export const WALK = { take: 'walk', start: 0, end: 74, trim: [0, 3.12], speed: 1, fade: 10 };

export class Shoot {
  library = new Library();
  film = newFilm();

  add(kind, more = {}, file = undefined) {
    const actor = newActor(this.film, this.library, kind, [0, 0, 0], file);
    this.put({ ...actor, ...more, values: { ...actor.values, ...more.values } });
    return actor.id;
  }

  /** A character from a rig, as if its file had been opened. */
  open(rig) {
    this.library.add('digest', rig);
    this.film = { ...this.film, files: [{ name: 'own.glb', kind: 'character', digest: 'digest' }] };
    return this.add('file', {}, 'own.glb');
  }

  put(actor) {
    this.film = withActor(this.film, actor);
  }

  change(id, more) {
    this.put({ ...this.performer(id).actor, ...more });
  }

  key(id, frame, values) {
    this.put(withKeys(this.performer(id), values, frame));
  }

  performer(id) {
    return new Production(this.film, this.library).performer(id);
  }
}

export const at = (performer, part, frame) =>
  performer.world(performer.puppet.parts.get(part), frame).position;

const triples = (run) =>
  Array.from({ length: run.length / 3 }, (_, i) => [...run.subarray(3 * i, 3 * i + 3)]);

export const drawnVertices = (performer, frame) =>
  performer
    .solids(frame)
    .flatMap((each) =>
      triples(posedMesh(each).positions).map((p) => add(transform(each.matrix, p), each.at)),
    );
