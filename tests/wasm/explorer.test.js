import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importWithStudy, startStudyWasm } from '../support/source.js';

const studyWasm = await startStudyWasm();
const { openingsOf } = await importWithStudy('screens/explorer/own-openings.ts', studyWasm);
const { cardsOf, countOf } = await importWithStudy('screens/explorer/cards.ts', studyWasm);
const fileOf = (rules) => new Uint8Array(readFileSync(`data/${rules}.explorer`));

/** Every position that the file's games reach, with the games that came to it by each route. */
function walk(rules) {
  const file = fileOf(rules);
  const reached = new Map();
  const queue = [[]];
  for (const turns of queue) {
    const { position, turns: known } = studyWasm.explore(file, { rules, start: '', turns });
    Object.assign(reached.get(position) ?? {}, { known, turns });
    for (const { turn, after, games } of known.filter(({ games }) => countOf(games) > 0)) {
      if (!reached.has(after)) queue.push([...turns, turn]);
      reached.set(after, reached.get(after) ?? { routes: [] });
      reached.get(after).routes.push(countOf(games));
    }
  }
  return [...reached.values()].filter(({ known }) => known?.length > 0);
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('the files cover 20,000 positions, and merge the games that transpose', () => {
  const positions = ['house', 'traditional'].flatMap(walk);
  assert.ok(positions.length >= 20_000, `${positions.length}`);
  const leaving = ({ known }) => sum(known.map(({ games }) => countOf(games)));
  // A game that came before its position was added left the tree there.
  for (const position of positions) assert.ok(leaving(position) <= sum(position.routes));
  assert.ok(positions.some((position) => leaving(position) > Math.max(...position.routes)));
});

test('only what has a proof is called proved', () => {
  const at = (rules, ...turns) =>
    studyWasm.explore(fileOf(rules), { rules, start: '', turns }).turns;
  const proved = (turns) =>
    turns.flatMap(({ turn, proved }) => (proved ? `${turn} ${proved}` : [])).sort();
  assert.deepEqual(proved(at('traditional')), ['d3-e3A draw', 'f2-e3A draw']);
  assert.deepEqual(proved(at('traditional', 'f2-e3A')), []);
  assert.deepEqual(proved(at('house')), ['d2-e3A black', 'e2-e3A black', 'f2-e3A black']);
  for (const { turn } of at('house')) assert.match(proved(at('house', turn)).join(), /^\S+ black$/);
});

test('a drill has an answer to every first turn, and ends', () => {
  for (const [rules, openings] of [
    ['traditional', 5],
    ['house', 3],
  ])
    for (const side of ['white', 'black']) {
      const cards = cardsOf(fileOf(rules), rules, side);
      assert.ok(cards.length >= 6 && cards.length < 120, `${rules} ${side} ${cards.length}`);
      assert.ok(cards.every(({ line }) => studyWasm.view(line).side === side));
      const firsts = new Set(cards.flatMap(({ line }) => line.turns.slice(0, 1)));
      assert.equal(firsts.size, side === 'white' ? 1 : openings);
    }
});

test('one’s own games are merged where they transpose, and counted once where they repeat', async () => {
  const game = (turns, result) => ({ record: `[FEN "B8/9/9/9/W1W1W3W w"] ${turns} ${result}` });
  const games = [
    game('a1-a2 a5-b5 i1-i2 b5-c5', '1-0'),
    game('i1-i2 a5-b5 a1-a2 b5-c5', '1/2-1/2'),
    game('i1-i2 a5-b5 i2-i1 b5-a5 i1-i2', '0-1'),
  ];
  const openings = await openingsOf('traditional', games);
  assert.deepEqual(
    [...openings.get('1B7/9/9/W7W/2W1W4 b 0').values()],
    [{ turn: 'b5-c5', games: { white: 1, draw: 1, black: 0 } }],
  );
  assert.deepEqual([...openings.get('B8/9/9/9/W1W1W3W w 0').values()].at(-1), {
    turn: 'i1-i2',
    games: { white: 0, draw: 1, black: 1 },
  });
  assert.equal((await openingsOf('house', games)).size, 0);
});
