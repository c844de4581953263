// Holds the wheel to its tag, in a system that has nothing but the oldest Python and glibc that it claims.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { machine } from 'node:os';
import { resolve } from 'node:path';
import { before, describe, test } from 'node:test';
import { scratchFolder } from '../support/program.js';
import { needing } from '../support/python.js';

const tools = resolve('.cache/manylinux');
const wheel = readdirSync('build/packages').find((name) => name.endsWith('.whl'));
const root = scratchFolder();
const PACKAGE = '/usr/lib/python3.10/site-packages/fanorona';

const run = (program, args, env) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, ...env } });

const sh = (script) => run('bash', ['-euc', script], { tools, root, wheel, TOUR });

const barePython = (...args) =>
  run('bwrap', [
    ...['--bind', root, '/', '--dev', '/dev', '--chdir', '/tmp', '--clearenv'],
    ...['/usr/bin/python3.10', ...args],
  ]);

/** Calls each part of the library that has code for newer processors, or that uses zstd or threads. */
const TOUR = `
from pathlib import Path
from fanorona import Engine, Game, puzzles, read_record
game, engine = Game(), Engine(hash_mb=1)
print(*game.legal_turns())
game.play(engine.search(game, depth=8)[0].turn)
print(read_record(game.record())[0].turns, engine.search(game, depth=8))
print(Engine(hash_mb=1, threads=2).search(Game(), depth=4)[0].depth)
print(engine.review(game), puzzles()[0])
print(Game("house").streak_turn(4, 1))
print(Engine(tables="tables").probe(Game(position="B8/9/9/1W1W1W3/9 w")))
print(engine.solve(Game(position="9/2B1B4/4W4/2W1W1W2/9 w"), proof=Path("a.proof")).value)
`;

/** The tour under this system's Python, with a copy of a package and of a library. */
const tourOutside = (modules, library, launcher = '') =>
  sh(`cd "${scratchFolder()}"
      cp -r "${resolve(modules)}" "$root/tmp/tables" . && cp "${resolve(library)}" fanorona
      ${launcher} /usr/bin/python3 -Bc "$TOUR"`);

describe('the manylinux wheel', needing('manylinux'), () => {
  let ordinaryTour;

  before(() => {
    sh(`mkdir -p "$root"/{tmp,lib64,usr/bin,usr/lib/python3.10/site-packages}
        ln -s lib64 "$root/lib"
        cp -a "$tools"/*-conda-linux-gnu/sysroot/lib64/*.so* "$tools"/lib/lib{expat,ffi,z}.so* "$root/lib64"
        cp "$tools/bin/python3.10" "$root/usr/bin"
        tar -cC "$tools" --exclude site-packages lib/python3.10 | tar -xC "$root/usr"
        cp -a "$tools/lib/python3.10/site-packages/pip" "$root/usr/lib/python3.10/site-packages"
        cp "build/packages/$wheel" "$root/tmp"
        build/fanorona tables build --stones 4 --dir "$root/tmp/tables"`);
    barePython('-m', 'pip', 'install', '--no-index', wheel);
    ordinaryTour = tourOutside('python/fanorona', 'build/libfanorona.so');
  });

  test('has the tag that auditwheel finds, which is that of the bare system’s glibc', () => {
    const tag = `manylinux_2_17_${machine()}`;
    assert.ok(wheel.includes(tag), wheel);
    const report = sh('"$tools/bin/auditwheel" show "build/packages/$wheel"').replace(/\s+/g, ' ');
    assert.ok(report.includes(`consistent with the following platform tag: "${tag}"`), report);
    const script = 'import os; print(os.confstr("CS_GNU_LIBC_VERSION"))';
    assert.equal(barePython('-c', script), 'glibc 2.17\n');
  });

  test('holds every file of the package, and the licence of zstd', () => {
    const filesIn = (folder) => sh(`cd "${folder}"; find . -type f ! -name '*.pyc'`).split('\n');
    const expected = [...filesIn('python/fanorona'), './libfanorona.so', './LICENSE.zstd'];
    assert.deepEqual(filesIn(root + PACKAGE).sort(), expected.sort());
    assert.match(readFileSync(`${root}${PACKAGE}/LICENSE.zstd`, 'utf8'), /For Zstandard software/);
  });

  test('exports what the ordinary library does, and nothing else', () => {
    const exported = (folder) => run('nm', ['-Dj', '--defined-only', `${folder}/libfanorona.so`]);
    assert.equal(exported(root + PACKAGE), exported('build'));
  });

  test('works as the ordinary build does, with no zstd in the system', () => {
    assert.equal(sh('find "$root" -name "libzstd*"'), '');
    assert.match(ordinaryTour, /^d2-e3A .*value='win'/s);
    assert.equal(barePython('-c', TOUR), ordinaryTour);
    assert.match(sh('build/fanorona check-proof "$root/tmp/a.proof"'), /\tdraw\n$/);
  });

  const notX86 = machine() !== 'x86_64' && 'it is for x86-64';
  test('works on a processor that has no AVX2, BMI2 or POPCNT', { skip: notX86 }, () => {
    const [modules, launcher] = [root + PACKAGE, 'qemu-x86_64 -cpu core2duo'];
    assert.equal(tourOutside(modules, `${modules}/libfanorona.so`, launcher), ordinaryTour);
  });
});
