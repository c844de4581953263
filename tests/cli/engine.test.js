import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { fanorona, PROGRAM, scratchFolder } from '../support/program.js';

const answers = (...lines) =>
  fanorona(['engine'], { input: `${lines.join('\n')}\n` })
    .stdout.trim()
    .split('\n');

const legalTurns = (...args) =>
  fanorona(['moves', ...args])
    .stdout.split('\n')
    .map((line) => line.split('\t')[0]);

test('the engine introduces itself and answers queries', () => {
  const lines = answers('ugi');
  assert.equal(lines.at(-1), 'ugiok');
  for (const name of ['Rules', 'Hash', 'Threads', 'MultiPV', 'Book', 'Move Overhead'])
    assert.ok(lines.some((line) => line.startsWith(`option name ${name} type `)));
  const queries = ['query p1turn', 'query gameover', 'query result'];
  assert.deepEqual(
    answers(
      'position startpos',
      ...queries,
      'position fen 9/9/W1B6/9/9 w moves a3-b3A',
      ...queries,
    ),
    ['true', 'false', 'none', 'false', 'true', 'p1win'].map((word) => `response ${word}`),
  );
});

test('every kind of limit ends in a legal turn, under the chosen rules', () => {
  const limits = ['depth 5', 'nodes 1', 'movetime 0', 'movetime 20', 'p1time 99 p2time 0 p1inc 1'];
  for (const rules of ['traditional', 'house', 'dimy']) {
    const turns = answers(
      `setoption name Rules value ${rules}`,
      'setoption name Book value false',
      'setoption name Threads value 2',
      ...limits.map((limit) => `go ${limit}`),
    ).filter((line) => !line.startsWith('info depth'));
    assert.equal(turns.length, limits.length);
    const legal = legalTurns('--rules', rules).map((turn) => `bestmove ${turn}`);
    for (const turn of turns) assert.ok(legal.includes(turn), turn);
  }
  assert.deepEqual(answers('position fen 9/9/W8/9/9 b', 'go depth 3'), ['bestmove none']);
});

test('isready and stop are answered during a search, which waits for stop', async () => {
  const child = spawn(PROGRAM, ['engine'], {
    env: { ...process.env, XDG_DATA_HOME: scratchFolder() },
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(request) {
    child.stdin.write(`${request}\n`);
    for (;;) {
      const { value } = await lines.next();
      if (!value.startsWith('info depth')) return value;
    }
  }
  assert.equal(await ask('go infinite\nisready'), 'readyok');
  assert.equal(await ask('go depth 1'), "info string go: send 'stop' first");
  assert.equal(await ask(''), 'bestmove none');
  assert.match(await ask('stop'), /^bestmove \w\d-e3[AW]$/);
  assert.equal(await ask('position fen 9/9/W1B6/9/9 w\ngo infinite\nisready'), 'readyok');
  assert.equal(await ask('isready'), 'readyok');
  assert.equal(await ask('stop'), 'bestmove a3-b3A');
  assert.match(await ask('position startpos\ngo depth 100\nuginewgame\nstop'), /^bestmove /);
  child.stdin.write('position startpos\ngo movetime 600000\nquit\n');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('a bad line gets an info string and changes nothing', () => {
  const cases = [
    ['flip', /unknown command 'flip'/],
    ['position startpos moves e2-e3A a1-a2', /position: move 2: .*a1/],
    ['position fen 9/9/9 w', /position: .*ranks/],
    ['position', /expected 'startpos'/],
    ['go depth 0', /depth is a whole number from 1 to 100, not '0'/],
    ['go movetime', /movetime is a whole number/],
    ['go p1time 100', /p2time is missing/],
    ['go p1time 5 p2time -5', /p2time is a whole number/],
    ['go depth 1\0', /NUL/],
    ['setoption name Move Overhead value 5001', /Move Overhead is a whole number from 0 to 5000/],
    ['go wtime 5', /unknown limit 'wtime'/],
    ['setoption name Hash value -1', /Hash is a whole number/],
    ['setoption name Rules value chess', /no rules named 'chess'/],
    ['setoption name Ponder value true', /no option 'Ponder'/],
    ['uginewgame now', /unexpected 'now'/],
    ['query \x1b[2J', /^[ -~\u{a0}-\u{ffff}]+$/u],
    ['position startpos\0', /NUL/],
    ['x'.repeat(2 << 20), /longer than 1 MiB/],
  ];
  const lines = answers(
    'position fen 9/9/B1W6/9/9 b',
    ...cases.map(([line]) => line),
    'go depth 2',
  );
  for (const [line, reason] of cases) {
    assert.match(lines[0], /^info string /);
    assert.match(lines.shift(), reason);
    if (line.startsWith('go ')) assert.equal(lines.shift(), 'bestmove none');
    if (line.startsWith('query ')) assert.equal(lines.shift(), 'response unknown');
  }
  assert.match(lines.at(-2), / score mate 1 /);
  assert.equal(lines.at(-1), 'bestmove a3-b3A');
});

test('a refused go is answered after the search before it', () => {
  const turns = answers('go depth 8', 'go depth 0').filter((line) => line.startsWith('bestmove'));
  assert.match(turns.join(), /^bestmove \w\d-\S+,bestmove none$/);
});

test('MultiPV gives several lines, and the book answers without a search', () => {
  const lines = answers('setoption name MultiPV value 3', 'go depth 3');
  assert.deepEqual(
    lines.map((line) => /multipv (\d)/.exec(line)?.[1]),
    ['1', '2', '3', undefined],
  );
  assert.match(answers('go movetime 600000').join(), /^bestmove \S+$/);
});

test('analyse gives the best turns with scores and lines', () => {
  const { stdout } = fanorona(['analyse', '--movetime', '30', '--lines', '2']);
  assert.match(stdout, /^(?:(\S+)\t[+-]\d+\.\d\d\t\1.*\n){2}$/);
  const args = ['analyse', '--position', '9/9/W1B6/9/9 w', '--depth', '3'];
  assert.equal(fanorona(args).stdout, 'a3-b3A\twin in 1\ta3-b3A\n');
  assert.equal(JSON.parse(fanorona([...args, '--json']).stdout).lines[0].endsIn, 1);
  const over = fanorona(['analyse', '--position', '9/9/W8/9/9 b']);
  assert.equal(over.status, 1);
  assert.match(over.stderr, /the game is over, 1-0/);
});
