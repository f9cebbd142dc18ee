import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { command } from '../command.ts';
import { Failure } from '../launcher/child.js';
import { runStep } from '../runSteps.ts';
import { builtSite, root } from '../settings.ts';
import { bundle } from '../steps.ts';

await command(async (args) => {
  const onSite = args.find((name) =>
    ['weight', 'opening', 'waits', 'drags', 'studio', 'growth', 'memory'].includes(name),
  );
  if (onSite && !existsSync(builtSite().folder)) {
    throw new Failure(`"${onSite}" measures the built site. Run \`npm run build\` first.`);
  }
  if (['grading', 'projects', 'growth'].some((name) => args.includes(name)))
    await runStep(bundle('cli'));
  await runStep(bundle('bench'));
  await runStep({ name: 'bench', argv: [join(root, '.cache/bench/main.mjs'), ...args] });
});
