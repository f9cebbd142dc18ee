import {
  DefaultIntrinsics,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import type { LogLine } from '../console';
import { CodeFault, type Fault } from '../fault';
import { checkedLogs } from '../played';
import { checkedScript, compile, moduleOf } from '../program';
import { NOT_DATA, OUT_OF_MEMORY, TOO_DEEP, TOO_LARGE, worded } from '../wording';
import { HARNESS, resultFrom } from './harness';
import { discard, freshInstance, MOST_BYTES, type Instance } from './instance';
import { longCall, type Result } from './longCall';

/**
 * QuickJS's own limit. The first two have room for 2,000 calls of a function with 25 variables, and
 * the browser's stack may run out first. The last is always met before the browser's.
 */
const STACK_BYTES = { usual: 880 * 1024, deep: 880 * 1024, short: 64 * 1024 };
export type Stack = keyof typeof STACK_BYTES;
/** QuickJS asks whether to go on once in this many calls and jumps. */
const OPERATIONS_PER_POLL = 10_000;
const OPERATIONS = 5_000_000;
const LONGEST_RESULT = 1e6;

/** As JavaScript. There is one for each stage of a project. */
const preludes = new Map<string, string>();

const TOO_LONG = `This was stopped after ${OPERATIONS / 1e6} million operations. Is there an endless loop?`;
const TOO_MUCH = OUT_OF_MEMORY.replace('.', `: marking allows ${MOST_BYTES / 2 ** 20} MB.`);

/**
 * A reader's function in an engine of its own, which has no page, storage, network or clock. Its
 * limits are counts of operations and bytes, so it behaves alike on every machine. After a fault it
 * may be damaged: open another.
 */
export class QuickJs {
  readonly #context: QuickJSContext;
  readonly #instance: Instance;
  readonly #longCall: ReturnType<typeof longCall>;
  readonly #inside: Record<'keep' | 'call' | 'logs', QuickJSHandle>;
  #polls = Infinity;
  #lines = 0;

  static async open(stack: Stack): Promise<QuickJs> {
    return new QuickJs(await freshInstance(stack === 'deep'), STACK_BYTES[stack]);
  }

  private constructor(instance: Instance, stackBytes: number) {
    const { quickJs } = instance;
    const runtime = quickJs.newRuntime({ maxStackSizeBytes: stackBytes });
    const context = runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    runtime.setInterruptHandler(() => --this.#polls < 0);
    const harness = context.evalCode(HARNESS, 'harness').unwrap();
    const [keep, call, logs] = ['keep', 'call', 'logs'].map((key) => context.getProp(harness, key));
    this.#inside = { keep, call, logs };
    [this.#context, this.#instance, this.#longCall] = [
      context,
      instance,
      longCall(quickJs, context),
    ];
  }

  /** Runs the source. Throws a `CodeFault` if it does not come to a function of this name. */
  async load(source: string, name: string, prelude?: string): Promise<void> {
    const context = this.#context;
    if (prelude) {
      const script = preludes.get(prelude) ?? compile(prelude);
      preludes.set(prelude, script);
      await this.#run(() => context.evalCode(script, 'given.ts'));
    }
    this.#lines = source.split('\n').length;
    try {
      const module = moduleOf(checkedScript(source), name, ['exports', 'require']);
      const load = await this.#run(() => context.evalCode(module, 'reader.ts'));
      const found = await this.#run(() => this.#longCall(this.#inside.keep, load));
      if (context.getString(found) !== 'function')
        throw new CodeFault({ message: `There is no function named ${name}.` });
    } catch (error) {
      if (error instanceof CodeFault) error.fault.loading = true;
      throw error;
    }
  }

  /** Each call has its own allowance of operations. Throws a `CodeFault` if the function does. */
  async call(args: readonly unknown[]): Promise<unknown> {
    const context = this.#context;
    const result = await this.#run(async () => {
      const json = context.newString(JSON.stringify(args));
      const outcome = await this.#longCall(this.#inside.call, json);
      json.dispose();
      return outcome;
    });
    const text = result.consume(context.getString);
    if (text.length > LONGEST_RESULT) throw new CodeFault({ message: TOO_LARGE });
    try {
      return resultFrom(text);
    } catch {
      throw new CodeFault({ message: NOT_DATA });
    }
  }

  /** The lines logged since they were last taken, or none if the engine is past telling. */
  takeLogs(): LogLine[] {
    const context = this.#context;
    this.#polls = OPERATIONS / OPERATIONS_PER_POLL;
    try {
      const text = context.callFunction(this.#inside.logs, context.undefined).unwrap();
      return checkedLogs(JSON.parse(text.consume(context.getString)));
    } catch {
      return [];
    }
  }

  /** It must not be used after this. */
  close(): void {
    discard(this.#instance);
  }

  async #run(work: () => Result | Promise<Result>): Promise<QuickJSHandle> {
    this.#polls = OPERATIONS / OPERATIONS_PER_POLL;
    let thrown: unknown;
    try {
      const outcome = await work();
      if (!outcome.error) return outcome.value;
      thrown = this.#context.dump(outcome.error);
    } catch (error) {
      // The engine itself gave way, as it can when its memory or the host's stack runs out.
      const message = worded(error).message === TOO_DEEP ? TOO_DEEP : TOO_MUCH;
      throw new CodeFault({ message, fatal: true });
    }
    const stack = String((Object(thrown) as { stack?: unknown }).stack);
    const line = [...stack.matchAll(/reader\.ts:(\d+)/g)]
      .map(([, number]) => Number(number))
      .find((number) => number <= this.#lines);
    throw new CodeFault({ ...this.#worded(thrown), line });
  }

  #worded(thrown: unknown): Fault {
    if (this.#polls < 0) return { message: TOO_LONG, fatal: true };
    // With no memory left the engine cannot even make an error, and throws null.
    const isFull = this.#instance.memory.buffer.byteLength > 0.75 * MOST_BYTES;
    const fault = worded(thrown);
    return (!thrown && isFull) || fault.message === OUT_OF_MEMORY
      ? { message: TOO_MUCH, fatal: true }
      : fault;
  }
}
