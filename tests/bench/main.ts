// npm run bench -- [NAME…] [--json] [--write]
import { race } from './race';
import { code, ms, printTable, writeTable } from './tables';

const inNode = (load) => async (name) => race(name, (await load()).default);
const rigid3d = () => import('./peers/rigid3d');

/** Each race, with the ratio that it aims at. */
const RACES = {
  bvh: [5, inNode(() => import('./peers/bvh'))],
  pose: [6, inNode(() => import('./peers/pose'))],
  clip: [4, inNode(() => import('./peers/clip'))],
  ik: [2, inNode(() => import('./peers/ik'))],
  skin: [3, inNode(() => import('./peers/skin'))],
  cloth: [1.5, inNode(() => import('./peers/cloth'))],
  rigid: [5, inNode(() => import('./peers/rigid'))],
  rigid3d: [4, async (name) => race(name, (await rigid3d()).againstCannon())],
  rapier: [undefined, async (name) => race(name, await (await rigid3d()).againstRapier())],
  crowd: [2, async () => (await import('./peers/crowd')).raceCrowd()],
  reader: [0.67, async () => (await import('./reader')).raceReader()],
};

/** Each gives a table. */
const SUITES = {
  steps: async () => (await import('./steps')).timeSteps(),
  weight: async () => (await import('./pages')).weighChapters(),
  opening: async () => (await import('./phone/opening')).timeOpenings(),
  waits: async () => (await import('./phone/waits')).timeWaits(),
  drags: async () => (await import('./pages')).timeDrags(),
  studio: async () => (await import('./studio')).timeStudio(),
  growth: async () => (await import('./growth/growth')).timeGrowth(),
  memory: async () => (await import('./pages')).watchMemory(),
  grading: async () => (await import('./grading')).timeGrading(),
  projects: async () => (await import('./projects')).timeProjects(),
};
const NAMES = Object.keys({ ...RACES, ...SUITES });

const args = process.argv.slice(2);
const named = args.filter((arg) => arg !== '--json' && arg !== '--write');
const unknown = named.find((name) => !NAMES.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${NAMES.join(', ')}.`);
  process.exit(2);
}
const writes = args.includes('--write');
const narrowed = ['INBETWEEN_FIGURES', 'INBETWEEN_CHARACTER'].find((name) => process.env[name]);
if (writes && narrowed) {
  console.error(`The docs give the usual runs. Unset ${narrowed}, or leave out --write.`);
  process.exit(2);
}

function rowOf({ name, work, peer, ours, ratio }) {
  const [aim] = RACES[name];
  const verdict = aim ? `${aim}×${ratio < aim ? ', missed' : ''}` : '';
  return {
    name: 'races',
    order: Object.keys(RACES).map(code),
    rows: [
      ['Name', 'Work', 'Peer', 'Ours', 'Ratio', 'Aim'],
      [code(name), work, peer, ms(ours), `${ratio.toFixed(1)}×`, verdict],
    ],
  };
}

const ratios = [];
for (const name of named.length ? named : [...Object.keys(RACES), 'steps']) {
  const result = name in RACES && (await RACES[name][1](name));
  const table = result ? rowOf(result) : { name, ...(await SUITES[name]()) };
  if (result) ratios.push({ name, peer: result.peer, ratio: result.ratio });
  else await printTable(table);
  if (writes) await writeTable(table);
}
if (args.includes('--json')) console.log(JSON.stringify(ratios));
