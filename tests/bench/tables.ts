// Every suite gives its figures as a table, which is printed and may be written into the docs.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { format, resolveConfig } from 'prettier';

const PAGE = 'docs/performance.md';

const line = (cells) => `| ${cells.join(' | ')} |`;

/** `rows` starts with the heads. A `note` goes under the table. */
export function markdownOf({ rows: [heads, ...rows], note }) {
  const table = [heads, heads.map(() => '---'), ...rows].map(line).join('\n');
  return note ? `${table}\n\n${note}` : table;
}

function partsOf(page, name) {
  const [opening, closing] = [`<!-- bench: ${name} -->`, '<!-- /bench -->'];
  const at = page.indexOf(opening);
  if (at < 0) throw new Error(`${PAGE} has no "${opening}".`);
  const [from, to] = [at + opening.length, page.indexOf(closing, at)];
  return [page.slice(0, from), page.slice(from, to), page.slice(to)];
}

/** The rows that a page's table has now, less its heads. */
export function rowsIn(page, name) {
  const lines = partsOf(page, name)[1].split('\n');
  return lines
    .filter((text) => text.startsWith('|'))
    .slice(2)
    .map((text) => text.split('|').slice(1, -1))
    .map((cells) => cells.map((cell) => cell.trim()));
}

/**
 * The page with one table replaced. If the table gives the `order` of its first column, rows that
 * were not measured this time stay.
 */
export function withTable(page, table, machine) {
  const [before, , after] = partsOf(page, table.name);
  const [heads, ...measured] = table.rows;
  const known = [...measured, ...rowsIn(page, table.name)];
  const rows = table.order?.flatMap((key) => known.filter(([first]) => first === key).slice(0, 1));
  const text = markdownOf({ ...table, rows: [heads, ...(rows ?? measured)] });
  return `${before}\n\n${text}\n\n_${machine}_\n\n${after}`;
}

export async function printTable(table) {
  console.log(`${table.name}\n${await format(markdownOf(table), { parser: 'markdown' })}`);
}

export async function writeTable(table) {
  const machine = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, Node ${parseInt(process.versions.node)}.`;
  const page = withTable(readFileSync(PAGE, 'utf8'), table, machine);
  writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}

export const code = (name) => `\`${name}\``;
export const whole = (value) => Math.round(value).toLocaleString('en');
/** Two or three figures. */
export const ms = (value) => `${value < 10 ? value.toFixed(1) : whole(value)} ms`;
export const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;
export const kB = (bytes) => `${whole(bytes / 1000)} kB`;
