import { ensureBlender } from '../blender.ts';
import { prepareChromium } from '../chromium.ts';
import { command } from '../command.ts';
import { ensureOtherBrowsers } from '../otherBrowsers.ts';
import { runPhases } from '../runSteps.ts';
import { astro, bundle, compileLibrary, playwright, vitest } from '../steps.ts';

/** Uses the site that `npm test` has just built. */
const BUILT = '--no-build';

await command(async (args) => {
  prepareChromium();
  ensureBlender();
  ensureOtherBrowsers();
  const sweep = {
    ...vitest(['--maxWorkers=2']),
    name: 'vitest full',
    env: { INBETWEEN_SWEEP: 'full' },
  };
  const site = args.includes(BUILT) ? [] : [astro('build')];
  const others = args.filter((arg) => arg !== BUILT);
  await runPhases(
    [...site, bundle('cli'), compileLibrary()],
    [playwright('full', others)],
    [sweep],
  );
});
