// Playing from a proof. tests/solver/test_strategist.c checks the turns themselves.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fanorona, PROGRAM, scratchFolder } from '../support/program.js';

const DIMY = 'tests/data/proofs/dimy.proof';
const WRONG_CHOICE = 'tests/data/proofs/dimy-wrong-choice.proof';
const SEVEN_STONES = 'tests/data/proofs/needs-seven-stones.proof';

const set = (name, value) => `setoption name ${name} value ${value}`;
const WITH_DIMY = [set('Rules', 'dimy'), set('Proof', DIMY)];
const CHECKED =
  'the proof is checked: draw for the side to move in BBBBB/BBBBB/BW1BW/WWWWW/WWWWW w 0';

const everyLine = (...lines) =>
  fanorona(['engine'], { input: `${lines.join('\n')}\n` })
    .stdout.trim()
    .split('\n')
    .filter((line) => !line.startsWith('info string checking the proof'));

/** What the engine says, less its searches and the turns that it chooses. */
const remarks = (...lines) =>
  everyLine(...lines)
    .filter((line) => !line.startsWith('info depth'))
    .map((line) => line.replace('info string ', '').replace(/^bestmove (?!none).*/, 'bestmove'));

function solved(...args) {
  const file = `${scratchFolder()}/solved.proof`;
  assert.equal(fanorona(['solve', '--threads', '1', '--proof', file, ...args]).status, 0);
  return file;
}

const fourStones = scratchFolder();
fanorona(['tables', 'build', '--stones', '4', '--dir', fourStones]);
const FOUR_STONES = solved('--position', '9/9/W1B3B2/9/WW7 w', '--dir', fourStones);

function trial(...args) {
  const { status, stdout, stderr } = spawnSync('build/proof-trial', args, { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  return stdout
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t').slice(2).map(Number))
    .map(([games, distinct, wins, , losses, unproved]) => ({
      games,
      distinct,
      wins,
      losses,
      unproved,
    }));
}

const total = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0);

test('from the start of dimy it loses to nobody, with either colour, and proves every turn', {
  skip: process.env.FANORONA && 'the trial has only one build',
}, () => {
  const rows = [
    ...trial(DIMY, 'none', '100', '2000nodes', '012345679'),
    ...trial(DIMY, 'none', '3', '1ms', '89'),
  ];
  assert.equal(rows.length, 22);
  assert.equal(total(rows, 'losses'), 0);
  assert.equal(total(rows, 'unproved'), 0);
  assert.ok(total(rows, 'distinct') > total(rows, 'games') / 4);
});

test('every turn is proved, whatever the limit and the other options', () => {
  const asked = [
    'go movetime 0',
    'go nodes 1',
    'go depth 3',
    'go p1time 400 p2time 400',
    'go infinite\nstop',
  ];
  const options = [
    set('Level', 1),
    set('MultiPV', 3),
    set('Threads', 2),
    set('Tables', 'none'),
    'uginewgame',
  ];
  const each = ['proved: no-loss', 'bestmove'];
  assert.deepEqual(
    remarks(
      set('Proof', DIMY),
      set('Rules', 'dimy'),
      'isready',
      ...asked.flatMap((go, i) => [options[i], go]),
    ),
    [CHECKED, 'readyok', ...each, ...each, ...each, CHECKED, ...each, ...each],
  );
});

test('MultiPV lists the turns that hold a drawn ending, and no others', () => {
  const position = '9/9/W2B5/9/W7B w';
  const { turns } = JSON.parse(
    fanorona(['tables', 'probe', '--json', '--position', position]).stdout,
  );
  const holding = turns.filter(({ value }) => value === 'draw').map(({ turn }) => turn);
  assert.ok(holding.length > 1 && holding.length < turns.length);
  const options = [set('Proof', FOUR_STONES), set('Tables', fourStones), set('MultiPV', 16)];
  const lines = everyLine(...options, `position fen ${position}`, 'go depth 4');
  const listed = lines.flatMap((line) => line.match(/ score cp \d+ .* pv (\S+)/)?.[1] ?? []);
  assert.equal(lines.at(-1), `bestmove ${listed[0]}`);
  assert.deepEqual(listed.sort(), holding.sort());
});

test('it says what is proved, and at once why nothing is', () => {
  const at = (position) => [`position fen ${position}`, 'go depth 2'];
  assert.deepEqual(
    remarks(
      ...WITH_DIMY,
      ...at('4B/5/5/5/WWW2 w'),
      ...at('BBBBB/BBBBB/5/5/W3W w'),
      ...at('5/5/W4/5/5 b'),
      set('Rules', 'house'),
      'go movetime 1',
      set('Proof', 'none'),
      'go movetime 1',
    ),
    [
      ...[CHECKED, 'proved: win', 'bestmove'],
      ...['unproved: the position is outside the proof', 'bestmove'],
      'bestmove none',
      'setoption: Proof: the proof is for dimy rules, not house',
      ...['unproved: the proof is for dimy rules, not house', 'bestmove'],
      'bestmove',
    ],
  );
});

test('a proof for one side promises the other nothing', () => {
  const file = solved('--rules', 'telo');
  const lines = remarks(
    set('Rules', 'telo'),
    set('Proof', file),
    'go depth 1',
    'position startpos moves b2',
    'go depth 1',
  );
  assert.deepEqual(lines.slice(1), [
    ...['proved: win', 'bestmove'],
    ...['unproved: the position is outside the proof, which has no strategy for Black', 'bestmove'],
  ]);
  assert.ok(trial(file, 'none', '5', '100nodes', '08').every((row) => row.wins === 5));
});

test('tables that are missing or too small are named, in either order of the options', () => {
  for (const folder of [scratchFolder(), fourStones]) {
    const lack = `${SEVEN_STONES}: the tables of 7 stones are missing from ${folder}; 'fanorona tables build --proof FILE' makes them`;
    const options = [set('Proof', SEVEN_STONES), set('Tables', folder)];
    for (const order of [options, [...options].reverse()])
      assert.deepEqual(remarks(...order, 'isready', 'isready', 'go movetime 1'), [
        ...[`setoption: Proof: ${lack}`, 'readyok', 'readyok'],
        ...[`unproved: ${lack}`, 'bestmove'],
      ]);
  }
  assert.match(
    remarks(set('Tables', 'none'), set('Proof', SEVEN_STONES), 'isready')[0],
    /7 stones are missing/,
  );
});

test('a damaged proof is refused, and no turn is called proved', () => {
  const whole = readFileSync(DIMY);
  const flipped = (place) => whole.map((byte, i) => (i === place ? byte ^ 4 : byte));
  const damaged = [
    flipped(3),
    flipped(40),
    flipped(6000),
    flipped(whole.length - 1),
    whole.subarray(0, 6000),
    '',
  ];
  const files = damaged.map((bytes) => {
    const file = `${scratchFolder()}/damaged.proof`;
    writeFileSync(file, bytes);
    return file;
  });
  for (const file of [
    ...files,
    WRONG_CHOICE,
    'nowhere.proof',
    'tests/data/formats/three-by-seven-1.proof',
  ]) {
    const rules = file.includes('three-by-seven') ? 'traditional' : 'dimy';
    const lines = remarks(set('Rules', rules), set('Proof', file), 'isready', 'go depth 1');
    assert.ok(lines[0].startsWith('setoption: ') && lines[0].includes(`${file}: `), lines[0]);
    assert.ok(!lines.some((line) => line.startsWith('proved')));
    assert.equal(lines.at(-1), 'bestmove');
  }
  assert.match(fanorona(['check-proof', WRONG_CHOICE]).stderr, /Black's strategy: /);
});

test('a match plays from a proof, and will not start with a wrong one', () => {
  const engine = `${PROGRAM} engine`;
  const match = (file) =>
    fanorona([
      'match',
      engine,
      engine,
      '--json',
      '--rules',
      'dimy',
      '--opening',
      '0',
      '--games',
      '2',
      '--movetime',
      '1',
      '--grace',
      '20000',
      '--set-a',
      `Proof=${file}`,
    ]);
  const { losses, forfeits } = JSON.parse(match(DIMY).stdout);
  assert.deepEqual({ losses, forfeits }, { losses: 0, forfeits: [0, 0] });
  assert.match(match(WRONG_CHOICE).stderr, /refused an option: Proof: .*Black's strategy/);
});

test('one command builds the tables of a proof, says what that needs, and checks the proof', () => {
  const folder = `${scratchFolder()}/tables`;
  const build = (...args) => fanorona(['tables', 'build', '--dir', folder, '--proof', ...args]);
  const first = build(FOUR_STONES);
  assert.match(
    first.stderr,
    /^Building up to \d stones needs \d+ MB of memory, at most \d+ MB of disk, and roughly \d+ min/,
  );
  assert.equal(first.stdout, fanorona(['check-proof', FOUR_STONES, '--dir', fourStones]).stdout);
  assert.ok(readdirSync(folder).includes('2-2.dtc'));
  const again = build(FOUR_STONES, '--json');
  assert.doesNotMatch(again.stderr, /Building/);
  assert.equal(JSON.parse(again.stdout).rules, 'traditional');
  assert.equal(build(WRONG_CHOICE).status, 1);
  assert.match(build(FOUR_STONES, '--stones', '5').stderr, /--proof says which tables to build/);
});
