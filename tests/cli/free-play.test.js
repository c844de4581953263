import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { data, fanorona, gamesOf, PROGRAM, scratchFolder } from '../support/program.js';

const play = (lines, ...args) =>
  fanorona(['play', '--seed', '1', ...args], { input: `${lines.join('\n')}\n` });

const lastRecord = ({ stdout }) => stdout.match(/^1\. .*/gm)?.at(-1);

test('two people play, undo and redo, inside a chain and after the end', () => {
  const two = (...lines) => play(['e2-e3', 'f4-e5', ...lines, 'list'], '--opponent', 'person');
  assert.match(two().stdout, /called vakiloha.*Black may capture again/s);
  assert.equal(lastRecord(two('end')), '1. e2-e3A f4-e5W *');
  assert.equal(lastRecord(two('undo', 'redo', 'e4')), '1. e2-e3A f4-e5W-e4A *');
  assert.equal(lastRecord(two('undo', 'undo', 'd2-e3', 'redo')), '1. d2-e3A *');
  assert.equal(lastRecord(two('end', 'resign')), '1. e2-e3A f4-e5W 0-1');
  assert.equal(lastRecord(two('end', 'resign', 'undo')), '1. e2-e3A f4-e5W *');
  assert.match(two('end', 'resign', 'moves').stderr, /the game is over/);
  assert.match(two('end', 'draw', 'yes').stdout, /A draw: it was agreed/);
});

test('the computer replies, hints, declines an early draw, and owes the vela', () => {
  const { stdout, stderr } = play(
    ['hint', 'draw', 'undo', 'resign', 'vela', 'list'],
    ...['--opponent', '1', '--side', 'black', '--clock', '5+3'],
  );
  assert.match(stdout, /White plays \w\d-e3.*\n {4}i {3}h .*\[5:00\].*The master would play/s);
  assert.match(stderr, /declined.*\n.*nothing to undo/);
  assert.match(stdout, /Black may play the vela.*\[Vela "Black"\]/s);
  assert.ok(!stdout.includes('\x1b'));
});

test('an unfinished game is kept, and is not replaced without consent', () => {
  const file = `${scratchFolder()}/game.fgn`;
  copyFileSync('tests/data/formats/terminal-free-1.fgn', file);
  assert.match(play([], '--resume', '--keep', file).stdout, /\[4:5\d\].*may capture again/s);
  play(['end'], '--resume', '--keep', file);
  assert.equal(play(['no'], '--rules', 'dimy', '--keep', file).status, 1);
  assert.match(readFileSync(file, 'utf8'), /^1\. e2-e3A f4-e5W 2\. \S+ \*/m);
  writeFileSync(file, 'my notes');
  assert.equal(play([], '--opponent', '2', '--keep', file).status, 1);
  assert.equal(readFileSync(file, 'utf8'), 'my notes');
});

test('a bad choice of game is named', () => {
  for (const flag of [
    ['--opponent', '9'],
    ['--side', 'red'],
    ['--clock', '5+'],
  ]) {
    const { status, stderr } = play([], ...flag);
    assert.equal(status, 2);
    assert.ok(stderr.includes(flag[0]));
  }
});

test('undoing and replaying earns the increment once, and either person may resign', () => {
  const replays = Array(5).fill(['undo', 'e2-e3']).flat();
  const { stdout } = play(
    ['e2-e3', ...replays, 'resign white'],
    '--opponent',
    'person',
    '--clock',
    '10+5',
  );
  assert.match(stdout, /White \(W\) 22 \[10:05\][^\n]*\nBlack wins: the other side resigned/);
  assert.match(play(['resign black'], '--opponent', '1').stderr, /cannot resign for the computer/);
});

test('a second terminal is refused, and Ctrl-C gives back no time', async () => {
  const file = `${scratchFolder()}/game.fgn`;
  play(['e2-e3'], '--opponent', 'person', '--clock', '5', '--keep', file);
  const first = spawn(PROGRAM, ['play', '--resume', '--keep', file]);
  await once(first.stdout, 'data');
  const second = play(['yes'], '--rules', 'dimy', '--keep', file);
  await pause(1100);
  first.kill('SIGINT');
  assert.deepEqual(await once(first, 'exit'), [null, 'SIGINT']);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /another terminal is playing the kept game/);
  assert.ok(Number(readFileSync(file, 'utf8').match(/Clocks "\d+ \d+ \d+ (\d+)"/)[1]) <= 298_900);
});

test('the second format keeps what can be redone', () => {
  const file = `${scratchFolder()}/game.fgn`;
  copyFileSync('tests/data/formats/terminal-free-2.fgn', file);
  assert.equal(
    lastRecord(play(['redo', 'list'], '--resume', '--keep', file)),
    '1. e2-e3A f4-e5W *',
  );
});

test('the history has one row for a game, with its last result, and keeps older rows', () => {
  const home = scratchFolder();
  const history = `${home}/fanorona/history.fgn`;
  const older = data('formats/history-1.fgn');
  mkdirSync(`${home}/fanorona`);
  writeFileSync(history, older);
  // Only a game at a real terminal is added.
  const atTerminal = (flags, ...lines) =>
    spawnSync('script', ['-qec', `${PROGRAM} play ${flags}`, '/dev/null'], {
      input: `${lines.join('\n')}\nquit\n`,
      env: { ...process.env, XDG_DATA_HOME: home },
    });
  atTerminal('--opponent person', 'e2-e3', 'resign', 'undo', 'draw', 'yes');
  atTerminal('--resume', 'undo', 'resign white');
  const games = readFileSync(history, 'utf8');
  assert.ok(games.startsWith(older));
  assert.deepEqual(
    gamesOf(games).map((game) => game.match(/Result "(.*)"/)[1]),
    ['1-0', '0-1', '0-1'],
  );
  assert.equal(fanorona(['replay', history]).status, 0);
});
