// What runs inside QuickJS before a reader's code, and how values cross to and from it.
import { capturingConsole } from '../console';
import { readersRandom } from '../random';

/**
 * Gives three functions: `keep` the module that is `this`, `call` it on the JSON that is `this`, and `logs`.
 * Values cross as JSON, with marks for the numbers and the nothing that it lacks. Marking them is slow,
 * and only a text with a null or a record can need it. Most answers log nothing, so the console is
 * compiled when it is first used.
 */
export const HARNESS = `(() => {
  const { parse, stringify } = JSON;
  const compile = eval;
  const plain = (key, value) =>
    value === undefined || (typeof value === 'number' && !Number.isFinite(value))
      ? { $: String(value) }
      : ArrayBuffer.isView(value) ? Array.from(value) : value;
  Math.random = (${readersRandom})(1);
  let captured, replaced, found;
  Object.defineProperty(globalThis, 'console', {
    get: () => replaced ?? (captured ??= compile(${JSON.stringify(`(${capturingConsole})`)})()).console,
    set: (other) => (replaced = other),
  });
  const refuse = () => { throw new Error('Nothing can be imported here'); };
  return {
    keep() { return typeof (found = this({}, refuse)()); },
    call() {
      'use strict';
      const result = found(...parse(this));
      const text = stringify(result);
      return text && !text.includes('null') && !text.includes('{') ? text : stringify(result, plain);
    },
    logs: () => (captured ? stringify(captured.take()) : '[]'),
  };
})()`;

function revive(_key: string, value: unknown): unknown {
  const mark = (value as { $?: unknown } | null)?.$;
  if (typeof mark !== 'string') return value;
  return mark === 'undefined' ? undefined : Number(mark);
}

/** The value of a text that `call` gave. */
export function resultFrom(text: string): unknown {
  return JSON.parse(text, text.includes('{') ? revive : undefined);
}
