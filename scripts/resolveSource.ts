// Lets Node import `src/` as Vite does: by `~/`, and without extensions. Node strips the types itself.
import { existsSync } from 'node:fs';
import { registerHooks } from 'node:module';

const SOURCE = new URL('../src/', import.meta.url).href;

registerHooks({
  resolve(specifier, context, next) {
    const isOurs = context.parentURL?.startsWith(SOURCE) && /^[.~]/.test(specifier);
    if (!isOurs) return next(specifier, context);
    const path = new URL(specifier.replace(/^~\//, SOURCE), context.parentURL).href;
    const found = [`${path}.ts`, `${path}/index.ts`].find((url) => existsSync(new URL(url)));
    return next(found ?? path, context);
  },
});
