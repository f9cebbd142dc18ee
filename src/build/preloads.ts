import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { Parser } from 'htmlparser2';
import { parseAst } from 'rolldown/parseAst';

/** Large scripts that a page asks for as soon as it runs, by their groups in `chunks.ts`. */
const EARLY: Record<string, string> = { 'notebook/index.html': 'notebookLibrary.*.js' };

/** The scripts that a page's first island starts from. */
function firstIsland(html: string): string[] {
  const scripts: string[] = [];
  const parser = new Parser({
    onopentag(name, attributes): void {
      if (name !== 'astro-island') return;
      scripts.push(attributes['component-url'], attributes['renderer-url']);
      parser.pause();
    },
  });
  if (html.includes('<astro-island')) parser.end(html);
  return scripts;
}

/** The addresses that a built script imports as it loads. */
export function staticImports(address: string, code: string): string[] {
  return parseAst(code).body.flatMap((node) =>
    'source' in node && node.source ? posix.join(posix.dirname(address), node.source.value) : [],
  );
}

/** The page, with its head naming `early`, and then every script that its first island needs. */
export function withPreloads(
  html: string,
  importsOf: (address: string) => string[],
  early: readonly string[] = [],
): string {
  const scripts = new Set([...early, ...firstIsland(html)]);
  // A set's loop also visits what is added on the way.
  for (const script of scripts) for (const next of importsOf(script)) scripts.add(next);
  const links = [...scripts].map((script) => `<link rel="modulepreload" href="${script}">`);
  return html.replace('</head>', () => `${links.join('')}</head>`);
}

/** Without these a browser learns of each level of imports only when the one before has come. */
export function preloads(): AstroIntegration {
  let base: string;
  return {
    name: 'inbetween:preloads',
    hooks: {
      'astro:config:done'({ config }): void {
        base = config.base;
      },
      'astro:build:done'({ dir }): void {
        const site = fileURLToPath(dir);
        const known = new Map<string, string[]>();
        function importsOf(address: string): string[] {
          const file = join(site, posix.relative(decodeURI(base), decodeURI(address)));
          const imports = known.get(address) ?? staticImports(address, readFileSync(file, 'utf8'));
          known.set(address, imports);
          return imports;
        }
        for (const page of globSync('**/*.html', { cwd: site })) {
          const file = join(site, page);
          const early = globSync(EARLY[page.replaceAll('\\', '/')] ?? [], {
            cwd: join(site, '_astro'),
          }).map((name) => `${base}_astro/${name}`);
          writeFileSync(file, withPreloads(readFileSync(file, 'utf8'), importsOf, early));
        }
      },
    },
  };
}
