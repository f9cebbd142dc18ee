import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './scripts/chromium.ts';

/** These wait for many frames and race no clock, so a third worker takes up what two cores have left. */
const SWEEPS = '**/full/{figures,pages,lectures}.spec.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  projects: [
    // A test in tests/browser that is tagged @slow runs with the full sweeps.
    { name: 'browser', testDir: 'tests/browser', grepInvert: /@slow/, workers: 2 },
    { name: 'full-sweeps', testDir: 'tests/full', testMatch: SWEEPS },
    {
      name: 'full',
      testDir: 'tests',
      testIgnore: SWEEPS,
      grep: /@slow|full[\\/]\S+\.spec\.ts/,
      workers: 2,
    },
  ],
  globalSetup: './scripts/serveForTests.ts',
  workers: 3,
  fullyParallel: true,
  retries: 0,
  // Generous, since WebGL is drawn in software. No test here measures time.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: [[process.env.CI ? 'dot' : 'list'], ['./scripts/causesReporter.ts']],
  use: {
    // It ends with the base path, so tests write addresses without a leading slash.
    baseURL: process.env.INBETWEEN_TEST_URL,
    launchOptions: testLaunchOptions(),
  },
});
