// Costly things that are made once. A page makes them a little at a time, before a figure asks.

/** A job that yields wherever it can pause, every few milliseconds. */
export type Work<Result = void> = Generator<void, Result, void>;

/** The result of a job, with no pauses. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const unfinished = new Set<Work>();

/** Gives the function that returns the job's result, and first does whatever is left of it. */
export function gradual<Result>(job: () => Work<Result>): () => Result {
  let result: Result;
  const work = (function* (): Work {
    result = yield* job();
  })();
  unfinished.add(work);
  return () => {
    if (unfinished.delete(work)) finish(work);
    return result;
  };
}

/** What is left of every `gradual` job in the modules loaded so far, oldest first. */
export function* unfinishedWork(): Work {
  for (const work of unfinished) {
    while (!work.next().done) yield;
    unfinished.delete(work);
  }
}
