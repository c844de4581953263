// Holds what `make arm` builds, under QEMU, to the native build. `make test-arm` runs it.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
import { hallServer, list, save } from '../support/hall.js';
import { makePlayer } from '../support/players.js';
import { data, rows, scratchFolder } from '../support/program.js';
import { beats } from '../support/ratings.js';

const SYSROOT = '.cache/arm-sysroot';
const ARM = {
  build: 'build/arm',
  launcher: ['qemu-aarch64', '-cpu', 'cortex-a53', '-L', SYSROOT], // a Raspberry Pi 3's
  compiler: ['aarch64-linux-gnu-gcc', `--sysroot=${SYSROOT}`],
};
const NATIVE = { build: 'build', launcher: [], compiler: ['cc'] };

async function run([program, ...args], env) {
  const options = {
    env: { ...process.env, XDG_DATA_HOME: scratchFolder(), ...env },
    maxBuffer: 1 << 26,
  };
  return (await promisify(execFile)(program, args, options)).stdout;
}

const on = ({ build, launcher }, ...args) =>
  run([...launcher, `${build}/fanorona`, ...args.map(String)]);

/** Does something on both machines, and gives the answer on which they agree. */
async function agreed(act) {
  const [arm, native] = await Promise.all([act(ARM), act(NATIVE)]);
  assert.deepEqual(arm, native);
  return arm;
}

const onBoth = (...args) => agreed((machine) => on(machine, ...args));

describe('on Arm', { concurrency: 2 }, () => {
  test('perft is the same under every rule set', async () => {
    const depths = { house: 6, traditional: 6, dimy: 8, 'vela-white': 8, 'vela-black': 8, telo: 8 };
    for (const [rules, depth] of Object.entries(depths))
      assert.ok((await onBoth('perft', depth, '--rules', rules, '--threads', 2)) > 10_000, rules);
  });

  test('bench counts the same nodes', async () => {
    const nodes = async (machine) => JSON.parse(await on(machine, 'bench', '--json')).nodes;
    assert.ok((await agreed(nodes)) > 0);
  });

  test('the streak opponent plays the turn of every vector', async () => {
    for (const [position, streak, seed, , turn] of rows('vectors/opponent.tsv')) {
      const terms = ['--position', position, '--streak', streak, '--seed', seed];
      assert.equal(await onBoth('opponent', ...terms), `${turn}\n`);
    }
  });

  test('runs prove the same streaks', async () => {
    assert.equal(await onBoth('verify', 'tests/data/runs/run-of-3.fgn'), '3\n');
    for (const name of ['daily', 'with-a-cut', 'won-on-count'])
      assert.ok((await onBoth('verify', `tests/data/runs/${name}.fgn`)) > 0);
  });

  test('text that is not ASCII is read and written alike, though char has no sign', async () => {
    for (const name of ['latin-1', 'utf-16', 'windows', 'word-processor'])
      await onBoth('replay', `tests/data/records/${name}.fgn`, '--for-engine');
  });

  test('the tables are the same files, and give the same values', async () => {
    const { files, probed } = await agreed(async (machine) => {
      const folder = scratchFolder();
      const tables = (...args) => on(machine, 'tables', ...args, '--dir', folder);
      await tables('build', '--stones', 4, '--threads', 2);
      return {
        files: readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]),
        probed: await tables('probe', '--position', 'B8/9/9/1W1W1W3/9 w'),
      };
    });
    assert.ok(files.some(([name]) => name.endsWith('.dtc')));
    assert.match(probed, /^.*\twin\t2\n/);
  });

  test('a proof that either machine finds is accepted by both', async () => {
    const position = 'BBBBBBB/BWB1WBW/WWWWWWW w 0';
    for (const machine of [ARM, NATIVE]) {
      const proof = `${scratchFolder()}/a.proof`;
      await on(machine, 'solve', '--position', position, '--threads', 2, '--proof', proof);
      assert.equal(await onBoth('check-proof', proof), `${position}\twin\n`);
    }
  });

  test('no multiplication is fused with an addition, which would round differently', async () => {
    const code = await run(['aarch64-linux-gnu-objdump', '-d', `${ARM.build}/fanorona`]);
    assert.ok(code.includes('\tfmul\t'));
    assert.equal(code.match(/\t(fn?madd|fn?msub|fmla|fmls)\t/), null);
  });

  test('the C example plays the same game with the library', async () => {
    const record = await agreed(async ({ build, launcher, compiler }) => {
      const duel = `${scratchFolder()}/duel`;
      await run([
        ...compiler,
        'examples/duel.c',
        '-Iinclude',
        `-L${build}`,
        '-lfanorona',
        '-o',
        duel,
      ]);
      return run([...launcher, duel], { LD_LIBRARY_PATH: build });
    });
    assert.match(record, /^1\. /m);
  });

  test('the server gives the same page, verifies a run, and rates a game', async (t) => {
    const { page, hall, rated } = await agreed(async ({ build, launcher }) => {
      const server = await hallServer(t, { program: `${build}/fanorona`, launcher });
      await save(server, data('runs/run-of-3.fgn'), 'Hélène');
      const players = [await makePlayer(server, 'Soa'), await makePlayer(server, 'Rabe')];
      return {
        page: await (await fetch(server.url)).text(),
        hall: (await list(server)).entries.map(({ name, streak }) => [name, streak]),
        rated: (await beats(server, ...players)).ratingChanges,
      };
    });
    assert.match(page, /<title>Fanorona/);
    assert.deepEqual(hall, [['Hélène', 3]]);
    assert.deepEqual([rated.white.after, rated.black.after], [1662, 1338]);
  });
});
