import { prepareChromium } from '../chromium.ts';
import { command } from '../command.ts';
import { runPhases } from '../runSteps.ts';
import { astro, bundle, checks, lint, playwright, vitest } from '../steps.ts';

await command(async (args) => {
  prepareChromium();
  await runPhases(
    [astro('build'), bundle('cli'), vitest(), ...checks(), ...lint()],
    [playwright('browser', args)],
  );
});
