import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fanorona, PROGRAM, scratchFolder } from '../support/program.js';

const PLAIN_BUILD = { skip: PROGRAM !== 'build/fanorona' && 'it needs the plain build' };

function startOf(ranks, middle) {
  const side = (stone) => Array((ranks - 1) / 2).fill(stone.repeat(middle.length));
  return `${[...side('B'), middle, ...side('W')].join('/')} w 0`;
}

const THREE_BY_NINE = startOf(3, 'BWBW1BWBW');

const solve = (position, ...args) => fanorona(['solve', '--position', position, ...args]);

/** Gives the value and the turn, once the checker has agreed. */
function proved(position, ...args) {
  const proof = `${scratchFolder()}/a.proof`;
  const [value, turn] = solve(position, '--proof', proof, ...args)
    .stdout.trim()
    .split('\t');
  assert.equal(fanorona(['check-proof', proof]).stdout, `${position}\t${value}\n`);
  assert.deepEqual(fs.readdirSync(dirname(proof)), ['a.proof']);
  return [value, turn];
}

test('White wins the small boards of Schadd et al.', PLAIN_BUILD, () => {
  const boards = [
    [3, 'B1W'],
    [5, 'B1W'],
    [7, 'B1W'],
    [9, 'B1W'],
    [3, 'BW1BW'],
    [3, 'BWB1WBW'],
    [3, 'BWBW1BWBW'],
  ];
  for (const [ranks, middle] of boards) assert.equal(proved(startOf(ranks, middle))[0], 'win');
});

test('a tall board keeps its own names for points', () => {
  assert.deepEqual(proved('3/1B1/3/1W1/3/3/3/3/3 w 0'), ['win', 'b6-b7A']);
});

test('weak corners are kept in the proof, the checkpoint and the parts', () => {
  const proof = `${scratchFolder()}/a.proof`;
  const weak = ['--weak-corners', '--proof', proof];
  // The capture is along a diagonal that the usual board lacks.
  const position = '3B1/5/1W3 w 0';
  assert.equal(solve('4B/5/2W2 w').stdout, 'win\tc1-d2A\n');
  assert.equal(solve(position, ...weak).stdout, 'win\tb1-c2A\n');
  assert.equal(fanorona(['check-proof', proof]).stdout, `${position}\twin\tweak corners\n`);
  const parts = solve(THREE_BY_NINE, ...weak, '--split', '2', '--seconds', '0').stdout;
  assert.match(parts, /^(fanorona solve .* --weak-corners .*\n)+$/);
  assert.match(
    solve(THREE_BY_NINE, '--proof', proof).stderr,
    new RegExp(`checkpoint of ${THREE_BY_NINE}, under traditional rules, with weak corners`),
  );
  assert.match(fanorona(['solve', ...weak]).stderr, /--weak-corners: .* smaller than 9 by 5/);
  assert.match(fanorona(['solve', ...weak, '--rules', 'telo']).stderr, /--weak-corners: Telo/);
});

test('a draw has a proof for each side, and a claim for one', () => {
  const position = '8B/9/9/9/W8 b 0';
  assert.equal(proved(position)[0], 'draw');
  assert.equal(proved(position, '--claim', 'no-loss')[0], 'no-loss');
  const { status, stdout, stderr } = solve(position, '--claim', 'win');
  assert.deepEqual([status, stdout.split('\t')[0]], [1, 'no-win']);
  assert.match(stderr, /the claim is false/);
});

test('a position that cannot be solved is refused, with the cause', () => {
  const faults = [
    ['BB/WW w', /2 ranks, and 2 points in the top one; a board has odd sides/],
    ['7/7/7/7/7/7/BW5 w', /fits in 9 by 5/],
    ['BBB/B1W/WW w', /rank 1 has 2 points, not 3/],
    ['BéB/B1W/WWW w', /rank 3 has 'é'/],
    ['BBB/B1W/WWW', /side to move/],
    ['BBB/3/3 w', /over/],
    ['', /--position/],
  ];
  for (const [position, cause] of faults) {
    const { status, stderr } = solve(position);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.match(solve('BBB/B1W/WWW w', '--split', '2').stderr, /--split needs --proof/);
  assert.match(solve('BBB/B1W/WWW w', '--claim', 'draw').stderr, /--claim is win, no-loss/);
  assert.match(
    solve('BBB/B1W/WWW w', '--proof', '/no/such/a').stderr,
    /\/no\/such\/a.*No such file/,
  );
});

test('a proof of format 1 still checks, and one that is damaged does not', () => {
  const sample = 'tests/data/formats/three-by-seven-1.proof';
  assert.equal(fanorona(['check-proof', sample]).stdout, `${startOf(3, 'BWB1WBW')}\twin\n`);
  const bytes = fs.readFileSync(sample);
  const path = `${scratchFolder()}/a.proof`;
  const faults = [
    [bytes.subarray(0, -1), /cut short/],
    [Buffer.from(bytes).fill(7, 200, 210), /damaged/],
    [Buffer.from(bytes).fill(3, 16, 17), /version 3/],
    ['my notes', /not a Fanorona proof/],
  ];
  for (const [damaged, cause] of faults) {
    fs.writeFileSync(path, damaged);
    const { status, stdout, stderr } = fanorona(['check-proof', path]);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, cause);
  }
});

test('a proof of format 2 checks', () => {
  const { stdout } = fanorona(['check-proof', 'tests/data/formats/five-by-three-weak-2.proof']);
  assert.equal(stdout, `${startOf(5, 'B1W')}\tloss\tweak corners\n`);
});

test('a checkpoint and a guide of format 1 are still taken up', () => {
  const sample = 'tests/data/formats/three-by-seven-1';
  const proof = `${scratchFolder()}/a.proof`;
  fs.copyFileSync(`${sample}.checkpoint`, `${proof}.checkpoint`);
  const { stderr } = solve(startOf(3, 'BWB1WBW'), '--proof', proof, '--guide', `${sample}.guide`);
  assert.match(stderr, /Going on from a checkpoint, after 2349 nodes/);
  assert.match(fanorona(['check-proof', proof]).stdout, /\twin\n/);
});

test('a checkpoint of format 2 is taken up', () => {
  const proof = `${scratchFolder()}/a.proof`;
  fs.copyFileSync('tests/data/formats/three-by-seven-weak-2.checkpoint', `${proof}.checkpoint`);
  const { stderr } = solve(startOf(3, 'BWB1WBW'), '--proof', proof, '--weak-corners');
  assert.match(stderr, /Going on from a checkpoint, after 643 nodes/);
  assert.match(fanorona(['check-proof', proof]).stdout, /\twin\tweak corners\n/);
});

test('with one thread, a seed decides the search', () => {
  const [first, again, other] = ['1', '1', '2'].map((seed) => {
    const { stdout } = solve(startOf(3, 'BWB1WBW'), '--threads', '1', '--seed', seed, '--json');
    return JSON.parse(stdout).nodes;
  });
  assert.equal(again, first);
  assert.notEqual(other, first);
  assert.match(solve(THREE_BY_NINE, '--seed', 'x').stderr, /--seed/);
});

test('a killed solve goes on from its checkpoint', async () => {
  const proof = `${scratchFolder()}/a.proof`;
  const start = startOf(5, 'BWBW1BWBW');
  const args = ['--proof', proof, '--dir', scratchFolder(), '--checkpoint', '0', '--seconds'];
  const child = spawn(PROGRAM, ['solve', '--position', start, ...args, '100']);
  while (!fs.existsSync(`${proof}.checkpoint`)) await sleep(5);
  const second = solve(start, ...args, '0');
  child.kill('SIGKILL');
  await once(child, 'exit');
  assert.match(second.stderr, /another solve/);
  assert.match(solve('BBB/B1W/WWW w', ...args, '0').stderr, /checkpoint of B{9}.* strong corners/);
  assert.match(solve(start, ...args, '0').stderr, /Going on from a checkpoint, after [1-9]/);
});

test('a solve that was stopped ends with a sound proof, and leaves its guide', () => {
  const folder = scratchFolder();
  const args = ['--proof', `${folder}/a.proof`, '--guide', `${folder}/a.guide`, '--threads', '1'];
  assert.equal(solve(THREE_BY_NINE, ...args, '--seconds', '0').status, 1);
  assert.match(solve(THREE_BY_NINE, ...args).stderr, /Going on from a checkpoint/);
  assert.match(fanorona(['check-proof', `${folder}/a.proof`]).stdout, /\twin\n/);
  assert.deepEqual(fs.readdirSync(folder).sort(), ['a.guide', 'a.proof']);
  fs.writeFileSync(`${folder}/a.guide`, 'my notes');
  assert.match(solve(THREE_BY_NINE, ...args).stderr, /a\.guide: it is not a Fanorona guide/);
});

test('a finished search is kept if its guide or its proof cannot be written', () => {
  const folder = scratchFolder();
  const proof = `${folder}/a.proof`;
  const run = (...args) => solve(THREE_BY_NINE, '--proof', proof, '--threads', '1', ...args).stderr;
  assert.match(run('--guide', ''), /--guide is empty/);
  assert.match(run('--guide', `${folder}/absent/a.guide`), /cannot write .*a\.guide/);
  assert.match(run(), /Going on from a checkpoint/);
  fs.rmSync(proof);
  fs.mkdirSync(proof);
  assert.match(run(), /cannot write .*a\.proof/);
  fs.rmdirSync(proof);
  assert.match(run(), /Going on from a checkpoint/);
  assert.match(fanorona(['check-proof', proof]).stdout, /\twin\n/);
});

test('when its time is up it claims nothing, and lists what is open', () => {
  const { status, stdout, stderr } = fanorona(['solve', '--seconds', '0']);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /is open at:\nstones\tpositions.*\n\d+\t\d+\t/);
  assert.match(stderr, /nothing is proved yet/);
});

test('what is listed as open is of the claim that was asked for', () => {
  for (const claim of ['win', 'no-loss', 'no-win', 'loss']) {
    const { stderr } = fanorona(['solve', '--claim', claim, '--seconds', '0']);
    assert.match(stderr, new RegExp(`the likeliest proof of '${claim}' is open`));
  }
});

test('a split proof is solved by two processes at a time, and joins', PLAIN_BUILD, () => {
  const proof = `${scratchFolder()}/it's \u001b\u202e here.proof`;
  const position = 'BB6B/9/WWWWWWWWW b 0';
  const args = ['--claim', 'loss', '--split', '2', '--seconds', '0', '--threads', '1'];
  const commands = solve(position, '--proof', proof, ...args)
    .stdout.trim()
    .split('\n');
  assert.ok(commands.length >= 2);
  assert.match(commands[0], /^[ -~]+$/);
  const env = {
    ...process.env,
    PATH: `${resolve(dirname(PROGRAM))}:${process.env.PATH}`,
    XDG_DATA_HOME: scratchFolder(),
  };
  const run = (lines) =>
    spawnSync('xargs', ['-d', '\n', '-n', '1', '-P', '2', 'sh', '-c'], {
      input: lines.join('\n'),
      env,
      timeout: 60_000,
    }).status;
  assert.equal(run(commands.slice(0, -1)), 0);
  assert.match(
    fanorona(['join-proof', proof]).stderr,
    new RegExp(`part ${commands.length} is missing`),
  );
  assert.equal(run(commands.slice(-1)), 0);
  assert.equal(fanorona(['join-proof', proof]).stdout, `${position}\tloss\n`);
  assert.equal(fanorona(['check-proof', proof]).stdout, `${position}\tloss\n`);
});

test('a split says if nothing is open, if its claim is false, and if its top must fail', () => {
  const split = (position, ...args) =>
    solve(position, '--proof', `${scratchFolder()}/a.proof`, '--threads', '1', '--split', ...args);
  const finished = split('BBB/B1W/WWW w', '2', '--claim', 'win');
  assert.deepEqual([finished.status, finished.stdout], [0, '']);
  assert.match(finished.stderr, /only join-proof is left/);
  const disproved = split('BBB/B1W/WWW w', '2', '--claim', 'loss');
  assert.equal(disproved.status, 1);
  assert.match(disproved.stderr, /the claim is false/);
  const hasty = split(startOf(5, 'BW1BW'), '2000', '--weak-corners', '--seconds', '0');
  assert.match(hasty.stderr, /already refuted \d+ of these \d+ claims/);
});

test('join-proof names a part whose claim is false, but only if the whole fails', () => {
  const proof = `${scratchFolder()}/a.proof`;
  solve(THREE_BY_NINE, '--claim', 'win', '--proof', proof, '--split', '2', '--seconds', '0');
  assert.equal(solve('BBB/B1W/WWW w', '--proof', `${proof}.1`).status, 0);
  assert.match(fanorona(['join-proof', proof]).stderr, /a\.proof\.1: .* another board/);
  const lost = '1BBBBBBBB/9/W8 w';
  assert.equal(solve(lost, '--claim', 'win', '--proof', `${proof}.1`).status, 1);
  assert.match(fanorona(['join-proof', proof]).stderr, /the claim of part 1 is false/);
  solve(THREE_BY_NINE, '--claim', 'win', '--proof', proof, '--split', '2');
  assert.equal(fanorona(['join-proof', proof]).stdout, `${THREE_BY_NINE}\twin\n`);
});
