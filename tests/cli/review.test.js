import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fanorona } from '../support/program.js';

const GAME = '[Variant "House"]\n[White "Rabe {?}"]\n1. e2-e3A d4-e5W-e4A 2. d2-e3A-d4A 0-1\n';

test('review annotates a record, which still reads as the same game', () => {
  const { status, stdout } = fanorona(['review', '-'], { input: GAME });
  assert.equal(status, 0);
  assert.match(stdout, /\[White "Rabe \{\?\}"\]/);
  assert.match(
    stdout.replaceAll('\n', ' '),
    /d2-e3A-d4A\?! \{ An inaccuracy.*open to a chain from d3, which takes 12/,
  );
  const replayed = (input) => fanorona(['replay', '-'], { input }).stdout;
  assert.equal(replayed(stdout), replayed(GAME));
});

test('review gives the same as JSON, for each game', () => {
  const input = `${GAME}\n[FEN "9/9/WW2B4/9/9 w"]\n1. b3-c3 *`;
  const [first, ending] = JSON.parse(fanorona(['review', '-', '--json'], { input }).stdout).games;
  assert.equal(first.result, '0-1');
  assert.equal(first.turns[2].reason, 'runOpen');
  assert.equal(first.turns[2].line[0], 'd2-e3A-d4A');
  const [{ grade, exact, bestChances, chances }] = ending.turns;
  assert.deepEqual([grade, exact, bestChances, chances], ['blunder', true, 1, 0.5]);
  assert.deepEqual(
    [ending.turningPoint, ending.white.blunders, ending.black.accuracy],
    [0, 1, null],
  );
});

test('review counts no stones of a position that is far off', () => {
  const { stdout } = fanorona(['review', 'tests/data/far-ending.fgn', '--json']);
  const { comment } = JSON.parse(stdout).games[0].turns.find((t) => t.reason === 'lostEnding');
  assert.match(comment, /%\. Now Black can force a win\. Better is /);
});

test('review refuses a faulty game before it prints anything', () => {
  const { status, stdout, stderr } = fanorona(['review', '-'], { input: `${GAME}\n1. e2-e4` });
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /game 2.*e4 is not next to e2/);
});

test('review keeps tags, comments and variations, and does not repeat itself', () => {
  const input = GAME.replace('e2-e3A', 'e2-e3A! {mine} (1. d2-e3A {or this})');
  const once = fanorona(['review', '-'], { input }).stdout;
  assert.match(once.replaceAll('\n', ' '), /e2-e3A! \{ mine \} .*\( 1\. d2-e3A \{ or this \} \)/);
  const words = (text) => text.replace(/[\s{}]/g, '');
  assert.equal(words(fanorona(['review', '-'], { input: once }).stdout), words(once));
});

test('review tells of a faulty variation, and keeps it as a comment', () => {
  const path = 'tests/data/records/faulty-branch.sgf';
  const { status, stdout, stderr } = fanorona(['review', path]);
  assert.equal(status, 0);
  assert.match(stdout.replaceAll('\n', ' '), /d2-e3A \{ P1\[Move E 5 E 3\];P1\[Done\] \}/);
  assert.match(
    stderr,
    /^[^\n]*sgf: game 1, line 4: turn 1, Black: e3 is not next to e5.*comment\.\n$/,
  );
});

// A short search prefers b1-b2 at White's sixth turn and c2-c1 at the eleventh. Both lose by force.
test('the better turn for an inaccuracy is confirmed before it is offered', () => {
  const turns = `e2-e3A f4-e5W e3-e4A-f4W d5-d4A-e3A-d2W-e2W g2-g3A-f2W h3-h2A-g1W-h1W f2-g2W i4-i3A
    a1-a2A c3-d3W g2-f2 f3-f4W b1-b2 h5-h4 c1-d1 d3-d2A b2-c2A b5-b4 a2-a1 h1-g1 c2-c3 c5-c4A
    a1-b1 c4-c3 b1-a1 c3-b2A`.split(/\s+/);
  const json = (args, played) => {
    const input = `[Variant "Traditional"]\n${played.join(' ')} *`;
    return JSON.parse(fanorona([...args, '--json'], { input }).stdout);
  };
  const marked = [...json(['review', '-'], turns).games[0].turns.entries()].filter(
    ([, { grade }]) => grade !== 'sound',
  );
  assert.ok(marked.length >= 4);
  for (const [index, { bestLine }] of marked) {
    const [{ position }] = json(['replay', '-'], [...turns.slice(0, index), bestLine[0]]).games;
    const reply = fanorona(['analyse', '--position', position, '--depth', '16', '--lines', '1']);
    assert.match(reply.stdout, /^\S+\t(?!win)/, bestLine[0]);
  }
});
