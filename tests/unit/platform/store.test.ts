import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { zipSync, strToU8 } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seededRandom } from '~/core/math/random';
import { readBackup, writeBackup } from '~/platform/store/backup';
import { migrate } from '~/platform/store/migrate';
import { Store } from '~/platform/store/Store';

const LIST = { name: 'list', read: JSON.parse, write: JSON.stringify };
const SET = {
  ...LIST,
  name: 'set',
  merge: (a, b) => [...new Set([...a, ...b])].sort(),
  includes: (value, other) => other.every((item) => value.includes(item)),
};

/** Browsers refuse a write by throwing, or by aborting its transaction later. */
let disk;
beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  disk = { full: undefined };
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value) {
    if (disk.full === 'throws') throw new DOMException('', 'QuotaExceededError');
    const request = put.call(this, value);
    if (disk.full)
      request.addEventListener(
        'success',
        () => this.transaction.error || this.transaction._abort('QuotaExceededError'),
      );
    return request;
  });
});
afterEach(() => vi.restoreAllMocks());

async function openTab(events) {
  const store = new Store(events);
  await store.refresh();
  return store;
}
const asideIn = (store) =>
  store.versions().flatMap(({ aside, text }) => (aside ? [`${aside.reason} ${text}`] : []));

test('an edit is saved only once it is on the disk', async () => {
  const tab = await openTab();
  tab.put(LIST, 'a', [1]);
  expect([tab.get(LIST, 'a'), tab.isSaved(LIST, 'a'), tab.hasUnsaved]).toEqual([[1], false, true]);
  await tab.flush();
  expect([tab.isSaved(LIST, 'a'), tab.hasUnsaved]).toEqual([true, false]);
  expect((await openTab()).get(LIST, 'a')).toEqual([1]);
});

test.each(['throws', 'aborts'])(
  'a full disk that %s holds work until there is room',
  async (how) => {
    const tab = await openTab();
    tab.put(LIST, 'old', [0]);
    await tab.flush();
    disk.full = how;
    tab.put(LIST, 'a', [1]);
    tab.remove(LIST, 'old');
    await tab.flush();
    expect([tab.trouble, tab.isSaved(LIST, 'a'), tab.get(LIST, 'a')]).toEqual(['full', false, [1]]);
    expect((await openTab()).all(LIST).map(({ id }) => id)).toEqual(['old']);
    disk.full = undefined;
    await tab.flush();
    expect([tab.trouble, tab.isSaved(LIST, 'a')]).toEqual([undefined, true]);
  },
);

test('with storage blocked, work is held and goes into a backup', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const tab = await openTab();
  tab.put(LIST, 'a', [1]);
  await tab.flush();
  expect(tab.trouble).toBe('blocked');
  expect(readBackup(await writeBackup(tab.versions()))).toMatchObject([{ text: '[1]' }]);
});

test('two tabs that write at once keep both versions, or merge them where the kind can', async () => {
  const onconflict = vi.fn();
  const [one, two] = [await openTab(), await openTab({ onconflict })];
  for (const [tab, value] of [
    [one, [1]],
    [two, [2]],
  ]) {
    tab.put(LIST, 'a', value);
    tab.put(SET, 'a', value);
    await tab.flush();
  }
  await one.refresh();
  expect([one.get(LIST, 'a'), one.get(SET, 'a'), asideIn(one)]).toEqual([
    [2],
    [1, 2],
    ['conflict [1]'],
  ]);
  expect(onconflict).toHaveBeenCalledOnce();
});

test('edits in a row, and edits of what another tab wrote, set nothing aside', async () => {
  const [one, two] = [await openTab(), await openTab()];
  for (let i = 0; i < 20; i++) {
    one.put(LIST, 'a', [i]);
    await new Promise(setImmediate);
  }
  await one.flush();
  await two.refresh();
  two.put(LIST, 'a', [19, 20]);
  await two.flush();
  expect((await openTab()).versions().map(({ text }) => text)).toEqual(['[19,20]']);
});

test('a deleted document comes back with its file, and sets aside what took its place', async () => {
  const tab = await openTab();
  tab.put(LIST, 'a', [1], [new File(['walk'], 'walk.bvh')]);
  const undo = tab.remove(LIST, 'a');
  expect(tab.remove(LIST, 'a')).toBeUndefined();
  tab.put(LIST, 'a', [2]);
  await tab.flush();
  const later = await openTab();
  later.restore(undo);
  expect([later.get(LIST, 'a'), asideIn(later)]).toEqual([[1], ['replaced [2]']]);
  expect(await later.files(LIST, 'a')[0].text()).toBe('walk');
});

test('text that cannot be read is reported, and set aside before it is replaced', async () => {
  const onunreadable = vi.fn();
  const tab = await openTab({ onunreadable });
  tab.receive([{ key: 'list.a', text: '[1,', updated: 1 }], [LIST]);
  expect([tab.get(LIST, 'a'), onunreadable.mock.calls]).toEqual([undefined, [['list.a']]]);
  tab.put(LIST, 'a', [2]);
  expect(asideIn(tab)).toEqual(['unreadable [1,']);
});

test('a backup restores everything in another browser, and a second time changes nothing', async () => {
  const tab = await openTab();
  tab.put(LIST, 'é', ['“x”'], [new File([Uint8Array.of(0, 255)], 'fox.glb')]);
  tab.put(LIST, 'gone', [2]);
  tab.remove(LIST, 'gone');
  await tab.flush();
  const backup = await writeBackup(tab.versions());

  globalThis.indexedDB = new IDBFactory();
  const other = await openTab();
  expect(other.receive(readBackup(backup), [LIST])).toEqual({ changed: 1, setAside: 0 });
  expect(other.receive(readBackup(backup), [LIST])).toEqual({ changed: 0, setAside: 0 });
  expect([other.get(LIST, 'é'), asideIn(other)]).toEqual([['“x”'], ['deleted [2]']]);
  const [file] = other.files(LIST, 'é');
  expect([file.name, ...(await file.bytes())]).toEqual(['fox.glb', 0, 255]);
});

const zipOf = (index) => zipSync({ 'backup.json': strToU8(JSON.stringify(index)) });
const format = 'inbetween-backup';
const lacksItsFile = { key: 'a', text: '', updated: 1, files: [{ name: 'a', path: 'files/0' }] };
test.each([
  ['cut short', zipOf({ format, version: 1, documents: [] }).slice(0, 60)],
  ['not a backup', zipSync({ 'hand-in.json': strToU8('{}') })],
  ['newer edition', zipOf({ format, version: 2 })],
  ['damaged', zipOf({ format, version: 1, documents: [{ key: 'a' }] })],
  ['damaged', zipOf({ format, version: 1, documents: [lacksItsFile] })],
])('a bad backup is refused: %s', (cause, bytes) => {
  expect(() => readBackup(bytes)).toThrow(cause);
});

test('work in localStorage is removed there only once the store has saved it', async () => {
  const items = new Map([
    ['inbetween.desk', 'd'],
    ['inbetween.work.set.a.b', 'w'],
    ['inbetween.aside.gates.1', 'p'],
    ['inbetween.desk.aside.1790000000000', 'o'],
    ['inbetween.theme', 'dark'],
  ]);
  const storage = {
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
  };
  disk.full = 'aborts';
  await migrate(await openTab(), storage);
  expect(items.size).toBe(5);
  disk.full = undefined;
  await migrate(await openTab(), storage);
  expect([...items.keys()]).toEqual(['inbetween.theme']);
  const found = (await openTab())
    .versions()
    .map(({ key, aside, text }) => `${aside ? `(${aside.of})` : key} ${text}`);
  expect(found.sort()).toEqual(['(desk) o', '(progress.gates) p', 'desk d', 'work.set.a.b w']);
});

test('an import keeps what it displaces, though the copy that this tab knew of has gone', async () => {
  const tab = await openTab();
  tab.put(LIST, 'a', [1]);
  const copy = tab.replace(LIST, 'a', [2]);
  tab.put(LIST, 'a', [1]);
  await tab.flush();
  const other = await openTab();
  other.erase(copy);
  await other.flush();
  tab.receive([{ key: 'list.a', text: '[3]', updated: 4e12 }], [LIST]);
  await tab.flush();
  for (const each of [tab, await openTab()])
    expect(
      each
        .versions()
        .map(({ text }) => text)
        .sort(),
    ).toEqual(['[1]', '[3]']);
});

// Each edit adds a new number to the list that its tab shows. So no edit is lost while its number is
// in some version on the disk, whether that is in use or set aside.
const SEEDS = process.env.INBETWEEN_SWEEP === 'full' ? 1000 : 100;
test('no order of edits, reloads, tabs, imports, deletes and full storage loses a saved edit', async () => {
  const clock = vi.spyOn(Date, 'now');
  const met = { saved: 0, conflicts: 0, refusals: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    globalThis.indexedDB = new IDBFactory();
    disk.full = undefined;
    const random = seededRandom(seed);
    // Which of two versions is the later hangs on the clock, so it is seeded too.
    const ticks = seededRandom(-seed);
    let now = 1.8e12;
    clock.mockImplementation(() => (now += Math.round(ticks())));
    const pick = (items) => items[Math.floor(random() * items.length)];
    const documents = [
      [LIST, 'a'],
      [LIST, 'b'],
      [SET, 'a'],
    ];
    const reported = new Set();
    const open = async () => {
      const tab = new Store({
        onconflict: () => met.conflicts++,
        onchange() {
          if (tab.trouble) met.refusals++;
          for (const document of documents.filter((one) => tab.isSaved(...one))) {
            for (const edit of tab.get(...document)) reported.add(edit);
          }
        },
      });
      await tab.refresh();
      return tab;
    };
    const tabs = [await open(), await open()];
    const closed = [];
    const backups = [];
    let edits = 0;
    const edit = (tab, document) =>
      tab.put(...document, [...(tab.get(...document) ?? []), ++edits]);
    const steps = [
      edit,
      edit,
      edit,
      (tab, document) => tab.remove(...document),
      (tab, document) => tab.replace(...document, [++edits]),
      (tab) => tab.restore(pick(tab.versions())?.key),
      (tab) => void tab.refresh(),
      (tab) => tab.flush(),
      () => new Promise(setImmediate),
      async (tab) => {
        closed.push(tab);
        tabs[tabs.indexOf(tab)] = await open();
      },
      async (tab) => backups.push(await writeBackup(tab.versions())),
      (tab) => backups.length && tab.receive(readBackup(pick(backups)), [LIST, SET]),
      (tab, [kind, id]) =>
        tab.receive(
          [{ key: `${kind.name}.${id}`, text: `[${++edits}]`, updated: pick([1, 4e12]) }],
          [LIST, SET],
        ),
      () => (disk.full = pick([undefined, undefined, 'throws', 'aborts'])),
    ];
    for (let step = 1; step <= 80; step++) {
      await pick(steps)(pick(tabs), pick(documents));
      if (step % 16) continue;
      const promised = [...reported];
      const onDisk = new Set((await openTab()).versions().flatMap(({ text }) => JSON.parse(text)));
      expect(
        promised.filter((one) => !onDisk.has(one)),
        `seed ${seed}`,
      ).toEqual([]);
    }
    await Promise.all([...tabs, ...closed].map((tab) => tab.flush()));
    met.saved += reported.size;
  }
  for (const count of Object.values(met)) expect(count).toBeGreaterThan(SEEDS);
});
