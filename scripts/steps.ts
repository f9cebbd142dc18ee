// What each check runs. The commands and `npm test` share these, so they cannot differ.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './settings.ts';

/** One run of a Node program. */
export interface Step {
  readonly name: string;
  /** The program's script, then its arguments. */
  readonly argv: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** The name of an earlier step that must end first, if it is in the same run. */
  readonly after?: string;
}

/** A package's program by its script, since the files in `.bin` need a shell on Windows. */
function script(packageName: string, program: string = packageName): string {
  const folder = join(root, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[program]);
}

export function astro(task: string, args: string[] = []): Step {
  return { name: `astro ${task}`, argv: [script('astro'), task, ...args] };
}

/** Writes the `inbetween` command to lib/cli/, or the benchmark to .cache/bench/. */
export function bundle(program: 'cli' | 'bench'): Step {
  const config = join(root, `scripts/${program}.vite.config.ts`);
  return {
    name: `bundle ${program}`,
    argv: [script('vite'), 'build', '--config', config, '--configLoader=native'],
  };
}

/** Writes `inbetween/core` and `inbetween/formats` to lib/. */
export function compileLibrary(): Step {
  return { name: 'compile library', argv: [join(root, 'scripts/compileLibrary.ts')] };
}

export function prettier(mode: '--check' | '--write', paths: string[] = []): Step {
  const targets = paths.length > 0 ? paths : ['.'];
  const flags = [mode, '--ignore-unknown', '--log-level=warn'];
  return { name: 'prettier', argv: [script('prettier'), ...flags, ...targets] };
}

/** ESLint takes all of `args`. Prettier checks those that are not flags, or else everything. */
export function lint(args: string[] = []): Step[] {
  const paths = args.filter((arg) => !arg.startsWith('-'));
  return [
    { name: 'eslint', argv: [script('eslint'), '--max-warnings=0', ...args] },
    prettier(args.includes('--fix') ? '--write' : '--check', paths),
  ];
}

/** The type checks. `astro check` misses `.svelte` files, and `svelte-check` misses `.astro`. */
export function checks(args: string[] = []): Step[] {
  const tsc = script('typescript', 'tsc');
  const svelteCheck = [script('svelte-check'), '--tsconfig=tsconfig.json', '--fail-on-warnings'];
  // Astro's commands all write the generated types, which svelte-check reads.
  return [
    {
      ...astro('check', ['--tsconfig=scripts/astro.tsconfig.json', ...args]),
      after: 'astro build',
    },
    { name: 'tsc core', argv: [tsc, '-p', 'src/core'] },
    { name: 'tsc scripts', argv: [tsc, '-p', 'scripts'] },
    { name: 'svelte-check', argv: svelteCheck, after: 'astro check' },
  ];
}

export function vitest(args: string[] = []): Step {
  return { name: 'vitest', argv: [script('vitest'), 'run', ...args] };
}

export function playwright(project: 'browser' | 'full', args: string[] = []): Step {
  const program = script('@playwright/test', 'playwright');
  return {
    name: `playwright ${project}`,
    argv: [program, 'test', `--project=${project}*`, ...args],
  };
}
