import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './scripts/chromium.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  projects: [
    // A test in tests/browser that is tagged @slow runs with the full sweeps.
    { name: 'browser', testDir: 'tests/browser', grepInvert: /@slow/ },
    { name: 'full', testDir: 'tests', grep: /@slow|full[\\/]\S+\.spec\.ts/ },
  ],
  globalSetup: './scripts/serveForTests.ts',
  workers: 2,
  fullyParallel: true,
  retries: 0,
  // Generous, since WebGL is drawn in software. No test here measures time.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: process.env.CI ? 'dot' : 'list',
  use: {
    // It ends with the base path, so tests write addresses without a leading slash.
    baseURL: process.env.INBETWEEN_TEST_URL,
    launchOptions: testLaunchOptions(),
  },
});
