import { globSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';
import { Failure } from './launcher/child.js';
import { aptInstall, isProgram, isRootOnDebian, onPath, succeeds } from './programs.ts';
import { root } from './settings.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'];

const FEATURES_OFF = [
  // The address bar and toolbar are web pages too, and cost each test most of a second to start.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton',
  'WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup',
  // This list replaces Playwright's, so it repeats what that turns off and we rely on.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding',
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
];

const FLAGS = [
  `--disable-features=${FEATURES_OFF.join()}`,
  // Pages are put together much faster without an emulated graphics card. WebGL still uses it.
  '--disable-gpu-compositing',
  // The browser asks no other host for anything.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/** What Playwright needs to start Chromium with WebGL2 in software. Finds it as {@link ensureChromium} does. */
export function launchOptions(): LaunchOptions {
  const swiftShader = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  return { executablePath: ensureChromium(), args: [...FLAGS, ...swiftShader] };
}

/** Debian's packages of Mesa, each with a file that shows it to be installed. */
const MESA = {
  libegl1: 'libEGL.so.1',
  'libegl-mesa0': 'libEGL_mesa.so.0',
  libgles2: 'libGLESv2.so.2',
  'libgl1-mesa-dri': 'dri/swrast_dri.so',
};

const hasMesa = (): boolean =>
  Object.values(MESA).every((file) => globSync(`/usr/lib/*-linux-gnu/${file}`).length > 0);

/** Chromium's engine without its windows, which opens a page with far less work. */
const SHELL = 'chromium-headless-shell';

const findShell = (): string | undefined => onPath(SHELL).find(isProgram);

/** Finds Chromium and, as root on Debian, installs what makes {@link testLaunchOptions} quicker. */
export function prepareChromium(): void {
  ensureChromium();
  const lacking = [...(hasMesa() ? [] : Object.keys(MESA)), ...(findShell() ? [] : [SHELL])];
  if (lacking.length && isRootOnDebian()) aptInstall('Mesa or the headless shell', lacking);
}

/**
 * The same for the browser tests, which draw with Mesa's llvmpipe where there is one. It fills pixels two to
 * three times as fast as Chromium's own SwiftShader, and keeps its compiled shaders between pages.
 */
export function testLaunchOptions(...flags: string[]): LaunchOptions {
  // Smoothing edges in software would double the cost of every 3D picture.
  const coarse = ['--webgl-antialiasing-mode=none', ...flags];
  const { executablePath: whole, args = [] } = launchOptions();
  const executablePath = process.env.INBETWEEN_CHROMIUM ? whole : (findShell() ?? whole);
  if (!hasMesa()) return { executablePath, args: [...args, ...coarse] };
  return {
    executablePath,
    args: [...FLAGS, '--use-angle=gl-egl', '--enable-gpu', '--ignore-gpu-blocklist', ...coarse],
    // The tests keep every core busy, so llvmpipe's own threads would only wait for each other.
    env: {
      ...process.env,
      EGL_PLATFORM: 'surfaceless',
      LIBGL_ALWAYS_SOFTWARE: '1',
      LP_NUM_THREADS: '0',
    },
  };
}

/**
 * The path of Chromium: the one `INBETWEEN_CHROMIUM` names, else one on PATH or in a usual place,
 * else Playwright's. If there is none, installs one and says so. Throws if that fails.
 */
export function ensureChromium(): string {
  const setting = process.env.INBETWEEN_CHROMIUM;
  if (setting) {
    const named = [resolve(setting), ...onPath(setting)].find(isProgram);
    if (named) return named;
    throw new Failure(
      `INBETWEEN_CHROMIUM is "${setting}", which is not a program. ` +
        "Set it to the path of Chromium's executable, or unset it.",
    );
  }
  const found = find() ?? (install() ? find() : undefined);
  if (found) return found;
  throw new Failure(
    'Chromium could not be installed. Install it yourself, and put it on PATH or set ' +
      'INBETWEEN_CHROMIUM to its path.',
  );
}

function find(): string | undefined {
  return [...NAMES.flatMap(onPath), ...usualPlaces(), chromium.executablePath()].find(isProgram);
}

/** On Linux, packages put the browser on PATH. */
function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Chromium', 'Google Chrome'].map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (process.platform !== 'win32') return [];
  return ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
    .flatMap((setting) => process.env[setting] ?? [])
    .flatMap((folder) =>
      ['Chromium', 'Google/Chrome'].map((app) => join(folder, app, 'Application/chrome.exe')),
    );
}

function install(): boolean {
  if (isRootOnDebian()) return aptInstall('Chromium', ['chromium']);
  console.error("Chromium was not found. Installing Playwright's build …");
  const playwright = join(root, 'node_modules/@playwright/test/cli.js');
  return succeeds(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
}
