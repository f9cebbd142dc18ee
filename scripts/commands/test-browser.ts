import { prepareChromium } from '../chromium.ts';
import { command } from '../command.ts';
import { runPhases } from '../runSteps.ts';
import { astro, bundle, playwright } from '../steps.ts';

await command(async (args) => {
  prepareChromium();
  await runPhases([astro('build'), bundle('cli')], [playwright('browser', args)]);
});
