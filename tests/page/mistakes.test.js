// Which turns become exercises, when they come back, and what is said of the player's weaknesses.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openTab, Storage } from '../support/device.js';
import { gameAlong, reviewedGames, storageOf, studyWasm, TOO_FAR } from '../support/kept-games.js';
import { importSource } from '../support/source.js';

const { REASONS, today, addDays } = await importSource('terms/constants.ts', 'base/day.ts');

const module = new WebAssembly.Module(readFileSync('build/wasm/study.wasm'));

async function open(texts) {
  const tab = await openTab(new Storage(texts));
  // A tab knows the core's refusals only if they come through its own wrapper.
  tab.setStudy(await tab.startWasm(module));
  return tab;
}

function weakGame(seed) {
  const line = { rules: seed % 2 ? 'house' : 'traditional', start: '', turns: [] };
  while (studyWasm.view(line).outcome.result === '*')
    line.turns.push(
      studyWasm.levelTurn(
        line,
        1 + (line.turns.length % 2) * 4,
        seed * 999 + line.turns.length,
        0,
        0,
      ).turn,
    );
  return line;
}

studyWasm.capNodes(300);
const WEAK_GAMES = [1, 2, 3, 4, 5, 6, 7, 8].map(weakGame);

test('a mistake comes back at growing intervals, and sooner after a miss', async () => {
  const { dueDay } = await open();
  /** Each attempt is its day of January, which is negative for a miss. */
  const dueAfter = (...days) => {
    const attempt = (day) => ({ day: addDays('2026-12-31', Math.abs(day)), solved: day > 0 });
    return dueDay({ attempts: days.map(attempt) })?.slice(5);
  };
  assert.equal(dueAfter(1), '01-03');
  assert.equal(dueAfter(1, 3), '01-08');
  assert.equal(dueAfter(1, 3, 8), '01-22');
  assert.equal(dueAfter(1, 3, 8, 22), undefined);
  assert.equal(dueAfter(1, 2), '01-03', 'solving it early changes nothing');
  assert.equal(dueAfter(1, 3, 8, -8), '01-09', 'nor does solving it on the day of a miss');
  assert.equal(dueAfter(1, 3, -8, 9), '01-11');
  assert.equal(dueAfter(1, 3, 8, 22, 30), undefined);
  assert.equal(dueAfter(1, 3, 8, 22, -30), '01-31');
});

test('only the player’s own mistakes are set, and a position only once', async () => {
  const setFrom = async (...fields) => {
    const tab = await open(
      reviewedGames(
        fields.map(() => TOO_FAR),
        (i) => fields[i],
      ),
    );
    return tab.dueMistakes(today()).map(({ game, played, best }) => [game.id, played, best]);
  };
  assert.deepEqual(await setFrom({}, {}), [['game-1', 'f3-f4A-e3W', 'f3-f4A']]);
  assert.deepEqual(await setFrom({ player: 'black' }), []);
  assert.deepEqual(await setFrom({ opponent: { kind: 'person' } }), []);
  assert.deepEqual(await setFrom({ ended: undefined }), []);
});

test('a deleted game takes its untried mistakes and its share of a count with it', async () => {
  const tab = await open(reviewedGames(Array(6).fill(TOO_FAR)));
  const counts = () => tab.worstWeaknesses(tab.recentGames()).map((one) => [one.count, one.games]);
  const undo = tab.kind('game').remove('game-5');
  assert.deepEqual(counts(), [[5, 5]]);
  for (let index = 0; index < 5; index++) tab.kind('game').remove(`game-${index}`);
  assert.deepEqual([counts(), tab.dueMistakes(today())], [[], []]);
  undo();
  assert.equal(tab.dueMistakes(today())[0].game.id, 'game-5');
});

test('attempts outlast their game and its review, and those of two devices add up', async () => {
  const texts = reviewedGames([TOO_FAR]);
  const [one, other] = [await open(texts), await open(texts)];
  one.noteTry(one.dueMistakes(today())[0], true);
  other.noteTry(other.dueMistakes(today())[0], false);
  for (const kind of ['game', 'review']) one.kind(kind).remove('game-0');
  const third = await open();
  await third.import(await one.writeBundle());
  assert.deepEqual(third.dueMistakes(addDays(today(), 1)), []);
  assert.equal(third.dueMistakes(addDays(today(), 2)).length, 1);
  await third.import(await other.writeBundle());
  const [mistake, another] = third.dueMistakes(addDays(today(), 1));
  assert.deepEqual(
    [mistake.attempts.map(({ solved }) => solved), another],
    [[false, true], undefined],
  );
  third.mistakes.change(mistake.id, (kept) => ({ ...kept, best: 'a1-i5' }));
  assert.deepEqual(third.dueMistakes(addDays(today(), 1)), [], 'an illegal turn is never set');
});

test('five are new in a day, and a large history is looked at no further than twenty games', async () => {
  const tab = await open(reviewedGames(WEAK_GAMES));
  const due = tab.dueMistakes(today());
  assert.equal(due.length, 5);
  for (const mistake of due) tab.noteTry(mistake, true);
  assert.deepEqual(tab.dueMistakes(today()), []);
  assert.equal(tab.dueMistakes(addDays(today(), 1)).length, 5);

  const many = Array.from({ length: 60 }, (_, at) => [`game-${at}`, gameAlong(TOO_FAR, { at })]);
  const recent = (await open(storageOf('game', Object.fromEntries(many)))).recentGames();
  assert.deepEqual([recent.length, recent[0].id, recent.at(-1).id], [20, 'game-59', 'game-40']);
});

test('the weaknesses that are named cost most, and their counts are those of the stored reviews', async () => {
  const texts = reviewedGames(WEAK_GAMES);
  const unreviewed = storageOf('game', { unreviewed: gameAlong(TOO_FAR) });
  const tab = await open({ ...texts, ...unreviewed });
  const verdicts = [...tab.reviews.value.values()]
    .flatMap(({ json }) => JSON.parse(json).verdicts)
    .filter(({ side, grade }) => side === 'white' && ['mistake', 'blunder'].includes(grade));
  const facts = tab.WEAKNESSES.map(({ name, reasons }) => {
    const own = verdicts.filter(({ fault }) => reasons.includes(fault.reason));
    const cost = own.reduce((sum, { bestChances, chances }) => sum + bestChances - chances, 0);
    return { name, cost, count: own.length, games: WEAK_GAMES.length };
  }).sort((a, b) => b.cost - a.cost);
  const named = tab.worstWeaknesses(tab.recentGames());
  assert.deepEqual(
    named.map(({ name, cost, count, games }) => ({ name, cost, count, games })),
    facts.slice(0, 2),
  );

  const namedAfter = async (games) => {
    const { worstWeaknesses, recentGames } = await open(reviewedGames(Array(games).fill(TOO_FAR)));
    return worstWeaknesses(recentGames()).map(({ name, count }) => [name, count]);
  };
  assert.deepEqual(await namedAfter(4), []);
  assert.deepEqual(await namedAfter(5), [['longChains', 5]]);
});

test('each reason that a review can give belongs to one weakness', async () => {
  const ofLessons = ['none', 'weakPoint', 'slowerWin', 'noWinInTime'];
  const { WEAKNESSES } = await open();
  assert.deepEqual(
    [...WEAKNESSES.flatMap(({ reasons }) => reasons), ...ofLessons].sort(),
    [...REASONS].sort(),
  );
});
