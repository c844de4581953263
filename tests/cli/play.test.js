import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { data, fanorona, gamesOf, scratchFolder } from '../support/program.js';

const FIRST_WIN = [
  'e2-e3',
  'd2 e3',
  'd4',
  'g2-g3A-f4A-g4A',
  'g4-f4A-f3W-g3A-h4A',
  'b1-b2A-a3W-b3A',
  'b3-c3W-b4A',
  'h4-g3W',
  'g3-f4',
];
const TO_THE_CHOICE = ['next', 'e2-e3A', 'f2-e3A-f4A', 'f4-g4'];

const play = (lines, ...args) =>
  fanorona(['play', '--seed', '5eed0000c0ffee02', ...args], { input: `${lines.join('\n')}\n` });

test('a win carries the streak on, and the run can be saved', () => {
  const file = `${scratchFolder()}/run.fgn`;
  const { stdout, stderr } = play([
    ...FIRST_WIN,
    `save ${file}`,
    `save ${file}`,
    'new',
    'no',
    ...TO_THE_CHOICE,
    'w',
  ]);
  assert.match(stdout, /You win: all the computer's stones are taken.\nYour streak is 1/);
  assert.match(stdout, /This ends your streak of 1/);
  assert.match(stdout, /Streak 1, best 1. The computer looks 3 steps ahead, and is careless 20%/);
  assert.match(stdout, /a to approach \(x2\), w to withdraw \(x1\)/);
  assert.ok(!stdout.includes('\x1b'));
  assert.match(stderr, /exists already/);
  assert.equal(statSync(file).mode & 0o077, 0);
  assert.match(fanorona(['replay', file]).stdout, /^[^\n]+\t1-0\n$/);
});

test('a bad step says why, and changes nothing', () => {
  const { stdout, stderr, status } = play([
    'a1-a2',
    'e4-e3',
    'hello',
    'end',
    'next',
    'x'.repeat(5000),
  ]);
  assert.equal(status, 0);
  for (const reason of [
    /a2 is not empty/,
    /is Black's/,
    /'hello' is not a step/,
    /no chain/,
    /after a win/,
    /at most 1000/,
  ])
    assert.match(stderr, reason);
  assert.doesNotMatch(stdout, /You play/);
});

test('a kept run resumes, and the first format still opens', () => {
  const file = `${scratchFolder()}/kept`;
  play([...FIRST_WIN, ...TO_THE_CHOICE], '--keep', file);
  const resumed = /Streak 1, best 1[\s\S]*That captures both ways/;
  assert.match(play([], '--keep', file).stdout, resumed);
  copyFileSync('tests/data/formats/terminal-1.run', file);
  assert.match(play([], '--keep', file).stdout, resumed);
});

test('a named file that is not a run stays where it is', () => {
  const file = `${scratchFolder()}/notes`;
  writeFileSync(file, 'my notes');
  assert.match(play(['e2-e3'], '--keep', file).stderr, /will not be kept.*not a kept run/);
  assert.equal(readFileSync(file, 'utf8'), 'my notes');
});

test('a damaged run is set aside, and a newer one left alone', () => {
  const folder = scratchFolder();
  writeFileSync(`${folder}/kept`, 'fanorona-run 1 5\nrubbish\f');
  assert.match(play([], '--keep', `${folder}/kept`).stderr, /set aside/);
  const aside = readdirSync(folder).find((name) => name.includes('damaged'));
  assert.match(readFileSync(`${folder}/${aside}`, 'utf8'), /rubbish/);

  writeFileSync(`${folder}/kept`, 'fanorona-run 2 new');
  assert.match(
    play(['e2-e3'], '--keep', `${folder}/kept`).stderr,
    /will not be kept.*newer version/,
  );
  assert.equal(readFileSync(`${folder}/kept`, 'utf8'), 'fanorona-run 2 new');
});

test('after a loss, new asks before it forgets wins that were not saved', () => {
  const file = `${scratchFolder()}/kept`;
  const [win, loss] = gamesOf(data('runs/win-then-loss.fgn'));
  writeFileSync(file, `fanorona-run 1 1\n${win}\f${loss}`);
  const { stdout } = play(['new', 'no', `save ${file}.fgn`, 'new'], '--keep', file);
  assert.equal(stdout.match(/This forgets your streak of 1/g).length, 1);
  assert.match(stdout, /Saved.*Streak 0, best 1/s);
});
