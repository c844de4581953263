import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fanorona, PROGRAM, scratchFolder } from '../support/program.js';

const ENGINE = `${PROGRAM} engine`;

/** A program that knows the greetings, and runs `onGo` when asked for a turn. */
const faulty = (onGo) =>
  `while read -r word rest; do case $word in ugi) echo ugiok;; isready) echo readyok;; go) ${onGo};; esac; done`;

function match(b, ...args) {
  const { status, stdout, stderr } = fanorona(['match', ENGINE, b, '--json', ...args]);
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

test('a match keeps its games as records, and resumes from them', () => {
  const file = `${scratchFolder()}/games.fgn`;
  const args = [
    '--rules',
    'dimy',
    '--clock',
    '40+1',
    '--set-b',
    'Hash=1,Book=false',
    '--out',
    file,
  ];
  assert.equal(match(ENGINE, ...args, '--games', '2').games, 2);
  const first = readFileSync(file, 'utf8');
  const result = match(ENGINE, ...args, '--games', '6', '--concurrency', '2');
  assert.equal(result.games, 6);
  assert.deepEqual(result.forfeits, [0, 0]);
  assert.equal(result.score, (result.wins + result.draws / 2) / 6);
  const whole = readFileSync(file, 'utf8');
  assert.ok(whole.startsWith(first));
  const results = fanorona(['replay', file]).stdout.match(/(?<=\t).*/g);
  assert.equal(results.length, 6);
  assert.equal(results.filter((text, i) => text === ['1-0', '0-1'][i % 2]).length, result.wins);

  const other = match(ENGINE, '--movetime', '1', '--out', file);
  assert.equal(other.status, 1);
  assert.match(other.stderr, /not of this match/);
  assert.equal(readFileSync(file, 'utf8'), whole);
});

test('a program that crashes, hangs, babbles or plays an illegal turn forfeits', () => {
  const faults = [
    ['exit 3', /stopped running/],
    ['sleep 600', /did not answer in time/],
    ['yes info', /did not answer in time/],
    ['echo bestmove a1-a5', /illegal turn/],
    ['echo bestmove', /illegal turn/],
  ];
  for (const [onGo, reason] of faults) {
    const result = match(faulty(onGo), '--games', '2', '--movetime', '1', '--grace', '500');
    assert.deepEqual([result.wins, result.forfeits], [2, [0, 2]], onGo);
    assert.match(result.stderr, reason);
  }
});

test('a program is asked whether it is ready before its first game', () => {
  const file = `${scratchFolder()}/heard`;
  const noting = faulty('exit').replace('do case', `do echo $word >>'${file}'; case`);
  match(noting, '--games', '2', '--movetime', '1', '--set-b', 'Hash=1');
  assert.match(readFileSync(file, 'utf8'), /^ugi\nsetoption\nisready\nuginewgame\nisready\n/);
});

test('the SPRT stops a match once it is clear', () => {
  const result = match(faulty('echo bestmove'), '--sprt', '0,50', '--movetime', '1');
  assert.equal(result.sprt, 'upper');
  assert.ok(result.games < 40 && result.interval[0] > 0.5);
});

test('a program that cannot start, or a bad flag, is named', () => {
  const missing = match('./no-such-engine');
  assert.equal(missing.status, 1);
  assert.match(missing.stderr, /no-such-engine: waiting for ugiok/);
  const misspelt = match(ENGINE, '--games', '2', '--movetime', '1', '--set-b', 'Hush=1');
  assert.match(misspelt.stderr, /says: .*no option 'Hush'/);
  const flags = [
    ['--games', '3'],
    ['--movetime', '5,'],
    ['--clock', '0+1'],
    ['--sprt', '5,0'],
    ['--set-a', 'Hash'],
  ];
  for (const flag of flags) {
    const { status, stderr } = match(ENGINE, ...flag);
    assert.equal(status, 2);
    assert.ok(stderr.includes(flag[0]), stderr);
  }
});
