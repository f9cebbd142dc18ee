// Where the reader had got to, for the home page to lead back to. It is a convenience and not their work,
// so it stays out of the store and its backups.

/** It holds `<chapter>#<section>`. Copies of the course on one host each have their own. */
export const PLACE_KEY = `inbetween-place:${import.meta.env.BASE_URL}`;

export function keepPlace(chapter: string, section: string): void {
  try {
    localStorage.setItem(PLACE_KEY, chapter + section);
  } catch {
    // Storage is blocked or full, and the home page then offers the first chapter.
  }
}
