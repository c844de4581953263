// Uses what is installed and packaged, from a folder outside the checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { test } from 'node:test';
import { scratchFolder } from '../support/program.js';

const work = scratchFolder();
const prefix = `${work}/moved`;
const checkout = process.cwd();

function sh(script, env) {
  const { status, stdout, stderr } = spawnSync('bash', ['-euc', script], {
    cwd: work,
    env: { ...process.env, checkout, prefix, XDG_DATA_HOME: work, ...env },
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

// Moving it shows that nothing depends on where it was put.
sh('cmake --install "$checkout/build" --prefix "$PWD/first"');
renameSync(`${work}/first`, prefix);
const libraries = sh('dirname "$(find "$prefix" -name libfanorona.so)"').trim();
const LINKING = { PKG_CONFIG_PATH: `${libraries}/pkgconfig`, LD_LIBRARY_PATH: libraries };
const version = sh('pkg-config --modversion fanorona', LINKING).trim();

test('a second set-up finds nothing missing', () => {
  assert.equal(sh('"$checkout/scripts/setup" packages slow 2>&1'), '');
});

test('the installed program runs, and holds no path into the checkout', () => {
  assert.equal(sh('"$prefix/bin/fanorona" --version'), `fanorona ${version}\n`);
  assert.equal(sh('"$prefix/bin/fanorona" perft 3'), '724\n');
  assert.equal(sh('grep -rlF "$checkout/" "$prefix" || true'), '');
});

test('it gives the same counts on a processor that has no AVX2, BMI2 or POPCNT', {
  skip: process.arch !== 'x64',
}, () => {
  const counts = (launcher) =>
    sh(`${launcher} "$prefix/bin/fanorona" perft 5
        ${launcher} "$prefix/bin/fanorona" bench --depth 6 | cut -d' ' -f1`);
  assert.match(counts(''), /^431852\n\d+\n$/);
  assert.equal(counts('qemu-x86_64 -cpu core2duo'), counts(''));
});

test('the library exports what its header declares, and nothing else', () => {
  const header = readFileSync(`${prefix}/include/fanorona.h`, 'utf8');
  const declared = header
    .match(/^(?!typedef).*\bfanorona_\w+(?=\()/gm)
    .map((line) => line.match(/\w+$/)[0]);
  const exported = sh(`nm -D --defined-only -j "${libraries}/libfanorona.so"`).trim().split('\n');
  assert.deepEqual(exported.sort(), declared.sort());
});

test('the example builds with pkg-config and with CMake, and plays a legal game', () => {
  const [first, second] = [
    `cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$examples/duel.c" $(pkg-config --cflags --libs fanorona) -o duel
     ./duel`,
    `{ cmake -S "$examples" -B example -G Ninja -DCMAKE_PREFIX_PATH="$prefix"; cmake --build example; } >&2
     example/duel`,
  ].map((script) => sh(script, { ...LINKING, examples: `${prefix}/share/doc/fanorona/examples` }));
  assert.equal(first, second);
  assert.match(sh('"$prefix/bin/fanorona" replay - <<<"$record"', { record: first }), /\t1-0\n$/);
});

test('the man page has every command', () => {
  const page = readFileSync(`${prefix}/share/man/man6/fanorona.6`, 'utf8');
  const commands = sh('"$prefix/bin/fanorona" --help').match(
    /(?<=^ {2})\w+( \w+)?(?=[\w-]* +[A-Z])/gm,
  );
  assert.ok(commands.length >= 19);
  for (const command of commands) assert.match(page, new RegExp(`^\\.SS ${command}\\b`, 'm'));
});

test('bash completes commands, options and values', () => {
  const complete = (line) =>
    sh(`. "$prefix/share/bash-completion/completions/fanorona"
        COMP_WORDS=(fanorona ${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1))
        _fanorona fanorona "\${COMP_WORDS[-1]}"; echo "\${COMPREPLY[*]}"`).trim();
  assert.equal(complete('re'), 'replay review');
  assert.equal(complete("tables ''"), 'build verify stats probe');
  assert.equal(complete('tables build --st'), '--stones');
  assert.equal(complete('perft 3 --rules v'), 'vela-white vela-black');
});

test('the game in one file is installed, and is among the packages', () => {
  const built = readFileSync('build/fanorona.html');
  assert.ok(readFileSync(`${prefix}/share/fanorona/fanorona.html`).equals(built));
  assert.ok(readFileSync('build/packages/fanorona.html').equals(built));
});

test('the proof of the traditional start is installed, and is in the .deb', () => {
  sh(`cmp "$checkout/data/traditional.proof" "$prefix/share/fanorona/traditional.proof"
      dpkg-deb -x "$checkout"/build/packages/fanorona_${version}_*.deb with-proof
      cmp "$checkout/data/traditional.proof" with-proof/usr/share/fanorona/traditional.proof`);
});

test('the .deb names what it needs, and the archive holds the whole page', () => {
  sh(`cp "$checkout"/build/packages/fanorona_${version}_*.deb .`);
  assert.match(sh('dpkg-deb --field *.deb Depends'), /libevent.*libsqlite3.*libzstd/);
  assert.match(sh('dpkg-deb --field *.deb Depends'), /libsqlite3-0 \(>= 3\.38\)/);
  assert.equal(sh('dpkg-deb -x *.deb deb && deb/usr/bin/fanorona perft 2'), '39\n');
  const unit = sh('cat deb/usr/lib/systemd/system/fanorona.service');
  assert.match(unit, /^ExecStart=fanorona serve .*\$OPTIONS$/m);
  const launcher = sh('cat deb/usr/share/applications/fanorona-classroom.desktop');
  assert.match(launcher, /^Exec=.*fanorona serve --classroom/m);
  sh(`tar xzf "$checkout/build/packages/fanorona-page-${version}.tar.gz"`);
  assert.ok(readdirSync(`${work}/fanorona-page-${version}`).includes('index.html'));
  sh(`diff -r fanorona-page-${version} "$checkout/build/web"`);
});
