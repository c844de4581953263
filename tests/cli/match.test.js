import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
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
    'Hash=1,book=false,Move Overhead=0',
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

test('an option that a program lacks or refuses stops the match before it scores', () => {
  const silent = faulty('exit').replace(
    'echo ugiok',
    'echo option name Own Depth type spin default 1 min -1 max 9; echo ugiok',
  );
  const cases = [
    [ENGINE, '--set-a', 'Hash=1,Hush=1', /A, .*no option 'Hush', only Rules, Hash, /],
    [ENGINE, '--set-b', 'Evaluation=handwriten', /B, .*Evaluation cannot be 'handwriten'/],
    [ENGINE, '--set-b', 'Book=no', /Book cannot be 'no'/],
    [ENGINE, '--set-b', 'Tables=/no/such', /refused an option: \/no\/such/],
    [silent, '--set-b', 'Depth=1', /no option 'Depth', only Own Depth/],
    [silent, '--set-b', 'Own Depth=10', /cannot be '10'/],
    [silent, '--set-b', 'Own Depth=-2', /cannot be '-2'/],
  ];
  for (const [program, flag, options, reason] of cases) {
    const { status, stderr, games } = match(program, '--games', '2', flag, options);
    assert.deepEqual([status, games], [1, undefined], options);
    assert.match(stderr, reason);
  }
  assert.equal(
    match(silent, '--games', '2', '--movetime', '1', '--set-b', 'own depth=-1').games,
    2,
  );
});

test('a second match on the same file is refused, until the first has gone', async () => {
  const folder = scratchFolder();
  const waiting = `touch '${folder}/begun'; while read -r line; do :; done`;
  const first = spawn(PROGRAM, ['match', waiting, waiting, '--out', `${folder}/games`]);
  while (!existsSync(`${folder}/begun`)) await sleep(5);
  const again = () =>
    match(faulty('exit'), '--games', '2', '--movetime', '1', '--out', `${folder}/./games`);
  const second = again();
  first.kill();
  await once(first, 'exit');
  assert.equal(second.status, 1);
  assert.match(second.stderr, /games: another match is writing to it/);
  assert.equal(readFileSync(`${folder}/games`, 'utf8'), '');
  assert.equal(again().games, 2);
});

test('a house match can begin from the daily starts, and resumes from them', () => {
  const file = `${scratchFolder()}/daily.fgn`;
  const args = ['--rules', 'house', '--opening', 'daily', '--movetime', '1', '--out', file];
  assert.equal(match(ENGINE, ...args, '--games', '2').games, 2);
  const result = match(ENGINE, ...args, '--games', '4');
  assert.deepEqual([result.games, result.forfeits], [4, [0, 0]]);
  const starts = readFileSync(file, 'utf8').match(/(?<=^\[FEN ").*(?="\]$)/gm);
  assert.deepEqual(starts, [starts[0], starts[0], starts[2], starts[2]]);
  assert.notEqual(starts[0], starts[2]);

  const traditional = match(ENGINE, '--opening', 'daily');
  assert.equal(traditional.status, 2);
  assert.match(traditional.stderr, /--opening: the daily starts are for house rules/);
});

for (const rules of ['traditional', 'house']) {
  test(`a ${rules} match plays each sharp opening with both colours, and resumes`, () => {
    const file = `${scratchFolder()}/sharp.fgn`;
    const args = ['--rules', rules, '--movetime', '1', '--out', file, '--opening'];
    assert.equal(match(ENGINE, ...args, 'sharp', '--games', '2').games, 2);
    assert.equal(match(ENGINE, ...args, 'sharp', '--games', '4').games, 4);
    const [first, second] = readFileSync(`data/${rules}.openings`, 'utf8').split('\n');
    const starts = readFileSync(file, 'utf8').match(/(?<=^\[FEN ").*(?="\]$)/gm);
    assert.deepEqual(starts, [first, first, second, second]);
    assert.match(match(ENGINE, ...args, 'tuning').stderr, /games that are not of this match/);
  });
}

test('a suite that the rules lack, or that is misspelt, is refused', () => {
  const dimy = match(ENGINE, '--rules', 'dimy', '--opening', 'sharp');
  assert.equal(dimy.status, 2);
  assert.match(dimy.stderr, /the sharp openings are for traditional and house rules/);
  assert.match(match(ENGINE, '--opening', 'shrap').stderr, /sharp, tuning, daily, .* not 'shrap'/);
});
