import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { fanorona, scratchFolder } from '../support/program.js';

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
