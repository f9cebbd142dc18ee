import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';

/** Ends a run with the first line of each error, since a log may be kept only by its tail. */
export default class CausesReporter implements Reporter {
  readonly #causes: string[] = [];

  onTestEnd(test: TestCase, { errors }: TestResult): void {
    for (const { message = '' } of errors)
      this.#causes.push(`${test.title}: ${message.split('\n')[0].slice(0, 1500)}`);
  }

  onEnd(): void {
    for (const cause of this.#causes) console.log(cause);
  }
}
