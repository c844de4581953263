import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { data, fanorona, rows, scratchFolder, serve } from '../support/program.js';

function output(args, options) {
  const { status, stdout, stderr } = fanorona(args, options);
  assert.equal(status, 0, stderr);
  return stdout;
}

test('moves lists each turn with the position after it', () => {
  const args = ['moves', '--rules=house', '--position', '9/9/2BW1B3/9/9 w'];
  assert.equal(output(args), 'd3-e3A\t9/9/2B1W4/9/9 b 1\nd3-e3W\t9/9/4WB3/9/9 b 1\n');
  assert.equal(JSON.parse(output([...args, '--json'])).turns[1].turn, 'd3-e3W');
  assert.equal(output(['moves']).split('\n').length - 1, 5);
});

test('perft gives one count on any number of threads', () => {
  for (const threads of ['1', '2', '7'])
    for (const [depth, count] of [1, 5, 39, 724, 18026].entries())
      assert.equal(output(['perft', String(depth), '--threads', threads]), `${count}\n`);
  assert.deepEqual(JSON.parse(output(['perft', '3', '--rules', 'house', '--json'])), {
    depth: 3,
    count: 272,
  });
});

test('opponent gives its turn, or its values', () => {
  for (const [position, streak, seed, , turn, values] of rows('vectors/opponent.tsv').slice(
    0,
    12,
  )) {
    const args = ['opponent', '--streak', streak, '--position', position];
    assert.equal(output([...args, '--seed', seed]), `${turn}\n`);
    assert.equal(
      output([...args, '--scores']),
      `${values.replaceAll('=', '\t').replaceAll(' ', '\n')}\n`,
    );
  }
});

test('replay gives a line a game, and nothing if one is bad', () => {
  const run = data('runs/run-of-3.fgn');
  assert.match(output(['replay', '-'], { input: run }), /^([1-9WB/]+ b \d+\t1-0\n){3}$/);
  assert.match(
    output(['replay', '-', '--rules', 'house'], { input: 'e2-e3' }),
    /WBWBWBWBW.* b 1\t\*/,
  );
  assert.equal(
    JSON.parse(output(['replay', 'tests/data/records/utf-16.fgn', '--json'])).games[0].result,
    '0-1',
  );
  const refused = fanorona(['replay', '-'], { input: `${run}\ne2-e4` });
  assert.deepEqual([refused.status, refused.stdout], [1, '']);
  assert.match(refused.stderr, /standard input: game 4, line 22, turn 1: e4 is not next to e2/);
});

test('replay can go on past a faulty game, and export for Fanorona-Engine', () => {
  const input = 'e2-e4 *\n[Vela "White"] e2-e3 *';
  const { status, stdout, stderr } = fanorona(['replay', '-', '--keep-going', '--json'], { input });
  const [faulty, sound] = JSON.parse(stdout).games;
  assert.deepEqual(
    [status, sound.result, stderr],
    [1, '*', `fanorona: standard input: ${faulty.error}\n`],
  );
  const exported = fanorona(['replay', '-', '--keep-going', '--for-engine'], { input }).stdout;
  assert.match(exported, /\[Vela "Blancs"\].*1\. e2-e3A \*/s);
});

test('replay prints a report that is larger than its memory', () => {
  const games = 400_000;
  const limited = 'ulimit -d 24000; build/fanorona replay - --json | tr -cd { | wc -c';
  const { stdout } = spawnSync('sh', ['-c', limited], { input: 'e2e3 * '.repeat(games) });
  assert.equal(Number(stdout), games + 1);
});

test('refused input exits 1, wrong usage 2, and both name the cause', () => {
  const cases = [
    [1, ['moves', '--position', '9/9/W1B5/9/9 w'], /--position: rank 3 has 8 points, not 9/],
    [1, ['opponent', '--streak', '1', '--scores', '--position', '9/9/W8/9/9 b'], /game is over/],
    [1, ['replay', 'no-such-file'], /no-such-file: No such file/],
    [1, ['replay', 'tests'], /tests: Is a directory/],
    [1, ['replay', '/dev/zero'], /larger than 16 MiB/],
    [2, [], /Usage/],
    [2, ['\x1b[2Jdance'], /unknown command '\?\[2Jdance'/],
    [2, ['moves', '--rules', 'chess'], /not 'chess'/],
    [2, ['opponent', '--streak', '1'], /--seed is missing/],
    [2, ['opponent', '--streak', '1', '--seed', 'xyz'], /hex digits, not 'xyz'/],
    [2, ['serve', '--port', '65536'], /from 0 to 65535/],
  ];
  for (const [expected, args, message] of cases) {
    const { status, stdout, stderr } = fanorona(args);
    assert.deepEqual([status, stdout], [expected, ''], args.join(' '));
    assert.match(stderr, message);
  }
});

test('options and operands come in any order, and -- ends the options', () => {
  for (const env of [{}, { POSIXLY_CORRECT: '1' }])
    for (const line of ['3 --rules house', '--rules=house 3', '--rules house -- 3'])
      assert.equal(output(['perft', ...line.split(' ')], { env }), '272\n', line);
});

test('a faulty command line names its first fault', () => {
  const cases = [
    ['moves --rule house', "unknown option '--rule'"],
    ['moves --js=1', "unknown option '--js=1'"],
    ['moves --pos', "unknown option '--pos'"],
    ['moves -json', "unknown option '-json'"],
    ['moves --rules', '--rules needs a value, R'],
    ['moves --json=', '--json takes no value'],
    ['moves --json --json=1', '--json is given twice'],
    ['moves --rules=house --rules', '--rules is given twice'],
    ['moves --rules --json', "not '--json'"],
    ['moves --rules=a=b', "not 'a=b'"],
    ['moves w --bad', "unexpected 'w' (a value with spaces needs quotes)"],
    ['moves -- --help', "unexpected '--help'"],
    ['perft --json --', 'DEPTH is missing'],
    ['perft -12 --json', "from 0 to 20, not '-12'"],
    ['perft 1 --threads -1', "from 1 to 256, not '-1'"],
  ];
  for (const [line, message] of cases) {
    const { status, stdout, stderr } = fanorona(line.split(' '));
    assert.deepEqual([status, stdout], [2, ''], line);
    assert.ok(stderr.includes(message), stderr);
  }
});

test('every command has help with an example', () => {
  const names = [...output(['--help']).matchAll(/^ {2}([a-z]+(?: [a-z]+)?) {2,}[A-Z]/gm)].map(
    ([, name]) => name,
  );
  assert.ok(names.length >= 6);
  for (const name of names) {
    const [, example] = /Example:\n {2}(.*)/.exec(output([...name.split(' '), '--help']));
    assert.ok(example.includes(`fanorona ${name}`));
    if (!['moves', 'perft', 'opponent', 'replay'].includes(name)) continue;
    const env = { PATH: `${process.cwd()}/build:${process.env.PATH}`, HOME: scratchFolder() };
    assert.equal(spawnSync('sh', ['-c', example], { env }).status, 0, example);
  }
});

test('a port in use is named', async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  const { port } = new URL(server.url);
  const { status, stderr } = fanorona(['serve', '--port', port]);
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`port ${port} on 127.0.0.1 is already in use`));
});
