// The page's documents without a browser: any number of tabs, each on a stand-in for localStorage.
import { buildSync } from 'esbuild';
import { startStudyWasm } from './source.js';

const studyWasm = await startStudyWasm();

const MODULES = [
  'base/notices',
  'core/calls',
  'core/study',
  'data/documents/bundle',
  'data/documents/board-parts',
  'data/documents/chapters-done',
  'data/documents/collection-record',
  'data/documents/collections',
  'data/documents/mistakes',
  'data/documents/notes',
  'data/documents/progress',
  'data/documents/registry',
  'data/documents/reviews',
  'data/documents/runs',
  'data/documents/site-clock',
  'data/school/report',
  'data/store/document',
  'data/sync/exchange',
  'game/path/syllabus',
  'screens/puzzles/practice',
  'screens/review/due-mistakes',
  'screens/review/recent-games',
  'screens/review/weaknesses',
];

const [{ text }] = buildSync({
  stdin: {
    contents: MODULES.map((path) => `export * from './${path}';`).join('\n'),
    resolveDir: 'web/src',
  },
  bundle: true,
  globalName: 'page',
  write: false,
}).outputFiles;

/** Its keys are its own properties, as a browser's are. */
export class Storage {
  #room = Number.POSITIVE_INFINITY;

  constructor(texts) {
    Object.assign(this, texts);
  }

  /** Every write after so many more fails. */
  failAfter(writes) {
    this.#room = writes;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (this.#room-- <= 0) throw new Error('storage is full');
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

/** It has no IndexedDB. It hears of other tabs' writes at `hear`, and tries failed ones at `retry`. */
export async function openTab(storage = new Storage(), clockErrorMs = 0) {
  const listeners = [];
  const timers = [];
  const globals = {
    localStorage: storage,
    addEventListener: (type, listener) => type === 'storage' && listeners.push(listener),
    setTimeout: (action) => timers.push(action),
    BroadcastChannel: class {
      postMessage() {}
    },
    Date: class extends Date {
      static now = () => Date.now() + clockErrorMs;
    },
    IDBKeyRange: { bound() {} },
    crypto: (await import('node:crypto')).webcrypto,
  };
  const page = new Function(...Object.keys(globals), `${text}return page`)(
    ...Object.values(globals),
  );
  // Any record passes, as random ones must.
  page.setStudy({ ...studyWasm, readGame: () => ({}) });
  const settled = () => new Promise((resolve) => setImmediate(resolve));
  await settled();
  const own = page.COLLECTIONS.filter(({ kind }) => kind.owner === 'player');
  return {
    ...page,
    storage,
    own,
    kind: (name) => page.COLLECTIONS.find(({ kind }) => kind.name === name),
    work: () =>
      page.canonical(own.map(({ value }) => [...value].sort(([a], [b]) => (a < b ? -1 : 1)))),
    hear() {
      for (const key of Object.keys(storage)) for (const listener of listeners) listener({ key });
      return settled();
    },
    retry: () => Promise.all(timers.splice(0).map((action) => action())),
    async import(text) {
      const { documents, leftOut } = await page.readBundle(new Blob([text]));
      return { leftOut, ...(await page.importDocuments(documents)) };
    },
  };
}
