import type { AtRule, Declaration } from 'postcss';

/** One descriptor of a `@font-face`. */
export function declared({ nodes = [] }: AtRule, name: string): Declaration | undefined {
  return nodes.filter((node) => node.type === 'decl').find(({ prop }) => prop === name);
}
