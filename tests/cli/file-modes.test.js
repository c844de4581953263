// What holds a seed is private. All else follows the umask.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { hallServer } from '../support/hall.js';
import { fanorona, PROGRAM, scratchFolder } from '../support/program.js';

process.umask(0o002);

const modes = (...paths) => paths.map((path) => (statSync(path).mode & 0o777).toString(8));

test('tables follow the umask, and one that cannot be read is not called damaged', () => {
  const folder = `${scratchFolder()}/tables`;
  fanorona(['tables', 'build', '--dir', folder, '--stones', '3']);
  assert.deepEqual(modes(folder, `${folder}/2-1.wdl`, `${folder}/2-1.dtc`), ['775', '664', '664']);
  chmodSync(`${folder}/2-1.dtc`, 0);
  // Root may read any file, unless it gives that up.
  const launcher =
    process.getuid() === 0
      ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all']
      : [];
  for (const verb of [['verify'], ['build'], ['probe', '--position', 'B7B/9/9/1W1W1W3/9 w']]) {
    const [command, ...args] = [...launcher, PROGRAM, 'tables', ...verb, '--dir', folder];
    const { status, stderr } = spawnSync(command, args, { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, /2-1\.dtc: it cannot be read: Permission denied/);
    assert.doesNotMatch(stderr, /damaged|out of the way/);
  }
});

test('a saved record follows the umask, and the kept games and their folder do not', () => {
  const home = scratchFolder();
  const env = { ...process.env, XDG_DATA_HOME: home };
  fanorona(['tables', 'build', '--stones', '2'], { env });
  // Games are kept only at a real terminal.
  const atTerminal = (flags, input) =>
    spawnSync('script', ['-qec', `${PROGRAM} play ${flags}`, '/dev/null'], { input, env });
  atTerminal('', 'e2-e3\nquit\n');
  atTerminal('--opponent person', `e2-e3\nsave ${home}/game.fgn\nresign\nquit\n`);
  assert.deepEqual(modes(`${home}/game.fgn`, `${home}/fanorona`), ['664', '700']);
  for (const name of ['streak.run', 'history.fgn', 'free-game.fgn'])
    assert.deepEqual(modes(`${home}/fanorona/${name}`), ['600'], name);
});

test('a database, its log and its backup are private, unless shared with a group', async (t) => {
  for (const [before, after] of [
    [undefined, '600'],
    [0o644, '600'],
    [0o660, '660'],
  ]) {
    const db = `${scratchFolder()}/hall.db`;
    if (before) {
      copyFileSync('tests/data/formats/hall-1.db', db);
      chmodSync(db, before);
    }
    await hallServer(t, { db });
    fanorona(['hall', 'backup', `${db}.copy`, '--db', db]);
    assert.deepEqual(modes(db, `${db}-wal`, `${db}-shm`, `${db}.copy`), [
      after,
      after,
      after,
      '600',
    ]);
  }
});
