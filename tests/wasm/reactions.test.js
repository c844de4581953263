// Holds each of an animal's reactions to the facts of its game. The facts are worked out here, from
// the game module's lists of turns, and owe nothing to the study's `trades`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource, importWithStudy, startGameWasm, startStudyWasm } from '../support/source.js';

const [gameWasm, studyWasm] = await Promise.all([startGameWasm(), startStudyWasm()]);
const { reactionTo } = await importWithStudy('game/character/reaction.ts', studyWasm);
const { RULES, LEVELS } = await importSource('terms/constants.ts');
const { MOODS } = await importSource('game/faces/mood.ts');
const { voices } = await importSource('messages/en/voices.ts');

const GAMES_OF_EACH_RULES = 12;
const LONGEST_GAME = 60;

let seed = 24;
function draw(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

const other = (side) => (side === 'white' ? 'black' : 'white');
const takenBy = ({ steps }) => steps.reduce((sum, { taken }) => sum + taken.length, 0);
const mostTaken = (turns) => Math.max(0, ...turns.map(takenBy));

/** Each side is greedy half of the time, and else plays at random. Gives the views and the turns. */
function playGame(rules, start, length = LONGEST_GAME) {
  const views = [studyWasm.view({ rules, start, turns: [] })];
  const turns = [];
  for (let [view] = views; view.phase !== 'over' && turns.length < length; views.push(view)) {
    const options = gameWasm.survey(rules, view.position).turns;
    const most = draw(2) ? mostTaken(options) : 0;
    const wanted = options.filter((option) => takenBy(option) >= most);
    const turn = wanted[draw(wanted.length)];
    turns.push({ ...turn, side: view.side, options, isHandicapped: view.eater !== undefined });
    view = studyWasm.view({ rules, start, turns: turns.map(({ text }) => text) });
  }
  return { rules, views, turns };
}

const games = RULES.flatMap((rules) =>
  Array.from({ length: GAMES_OF_EACH_RULES }, (_, index) => {
    const middle = index % 3 === 0 && playGame(rules, '', 3).views.at(-1);
    return playGame(rules, middle ? middle.position : '');
  }),
);

/** Whether turn `index` left its side down, and another would have kept so many `stones` more. */
function couldHaveSaved({ rules, turns }, index, stones) {
  const [turn, reply] = turns.slice(index);
  if (!turn || turn.isHandicapped) return false;
  const loss = takenBy(reply) - takenBy(turn);
  const worstLoss = (option) =>
    mostTaken(gameWasm.survey(rules, option.position).turns) - takenBy(option);
  return loss > 0 && turn.options.some((option) => worstLoss(option) <= loss - stones);
}

/** Whether each thing was done by `side`, and came to light with the last of `after` turns. */
const FACTS = {
  Chain: ({ turns }, after, side) =>
    turns[after - 1].side === side &&
    turns[after - 1].steps.filter(({ taken }) => taken.length > 0).length >= 3,
  Blunder: (game, after, side) =>
    game.turns[after - 2]?.side === side &&
    takenBy(game.turns[after - 1]) >= 2 &&
    mostTaken(gameWasm.survey(game.rules, game.views[after].position).turns) === 0 &&
    couldHaveSaved(game, after - 2, 2),
  Sacrifice: (game, after, side) =>
    game.turns[after - 3]?.side === side &&
    takenBy(game.turns[after - 1]) > takenBy(game.turns[after - 2]) &&
    couldHaveSaved(game, after - 3, 1),
};

function isTrue(occasion, game, after, animal) {
  if (occasion === 'greeting' || after === 0) return occasion === 'greeting' && after === 0;
  const [, whose, deed] = /^(own|your)(\w+)$/.exec(occasion);
  return FACTS[deed](game, after, whose === 'own' ? animal : other(animal));
}

const DEEDS = ['own', 'your'].flatMap((whose) => Object.keys(FACTS).map((deed) => whose + deed));
const CAUSES_OF_MOODS = {
  pleased: ['ownChain', 'ownSacrifice'],
  surprised: ['yourChain', 'yourSacrifice', 'ownBlunder'],
};

function checkEnding(view, animal) {
  const { mood, remark } = reactionTo(view, animal);
  const { result, ending } = view.outcome;
  const winner = { '1-0': 'white', '0-1': 'black' }[result];
  const victory = ending === 'resigned' ? ['resigned', 'calm'] : ['won', 'triumphant'];
  const expected = !winner
    ? ['drawn', 'pleased']
    : winner === animal
      ? victory
      : ['lost', 'beaten'];
  assert.deepEqual([remark.occasion, mood], expected);
  return remark.occasion;
}

function checkSilentMood(mood, game, played, animal) {
  const { side, board } = game.views[played];
  if (mood in CAUSES_OF_MOODS)
    assert.ok(CAUSES_OF_MOODS[mood].some((cause) => isTrue(cause, game, played, animal)));
  else if (mood === 'thinking') assert.equal(side, animal);
  else if (mood === 'worried') assert.ok(board[other(animal)].length - board[animal].length >= 3);
  else assert.equal(mood, 'calm');
}

test('every reaction is true of its game, and every kind is met', () => {
  const met = new Set();
  for (const game of games)
    for (const animal of ['white', 'black']) {
      const said = [];
      for (const [played, view] of game.views.entries()) {
        const { mood, remark } = reactionTo(view, animal);
        const where = `${animal} in ${JSON.stringify(view.line)}`;
        met.add(mood).add(remark?.occasion ?? 'silence');
        if (view.phase === 'over') checkEnding(view, animal);
        else if (!remark) {
          checkSilentMood(mood, game, played, animal);
          // A first deed that comes after a pause is never passed over.
          const unsaid = DEEDS.filter((deed) => said.every(({ occasion }) => occasion !== deed));
          if (played - said.at(-1).after >= 4)
            assert.ok(!unsaid.some((deed) => isTrue(deed, game, played, animal)), where);
        } else if (remark.after === played) {
          assert.ok(isTrue(remark.occasion, game, played, animal), `${remark.occasion}: ${where}`);
          said.push(remark);
        } else {
          // It stands only over the animal's own turn.
          assert.deepEqual(
            [remark, remark.after, view.side],
            [said.at(-1), played - 1, other(animal)],
          );
        }
      }
      const lines = said.map(({ occasion, repeats }) => voices[0][occasion][repeats]);
      assert.equal(new Set(lines.filter(Boolean)).size, said.length);
      for (const [index, { after }] of said.slice(1).entries())
        assert.ok(after - said[index].after >= 4);
      if (game.rules === 'telo') assert.equal(said.length, 1);
    }
  const kinds = [...Object.keys(voices[0]), ...MOODS, 'silence'];
  // Turns alone seldom or never bring these, which have the next test.
  assert.deepEqual(
    kinds.filter((kind) => !met.has(kind)),
    ['drawn', 'resigned'],
  );
});

test('resignation, time and an agreed draw have their words, which undo takes back', () => {
  const [{ views }] = games;
  const begun = studyWasm.sessionStart(views[4].line, undefined, 60_000, 0);
  const after = (...events) =>
    events.reduce((view, event) => studyWasm.sessionApply(view.saved, ...event), begun);
  const endings = [
    [[['resign', 'white', 1]], 'resigned', ['lost', 'resigned']],
    [[['tick', '', 61_000]], 'time', ['lost', 'won']],
    [
      [
        ['offerDraw', 'white', 1],
        ['acceptDraw', 'black', 1],
      ],
      'agreed',
      ['drawn', 'drawn'],
    ],
  ];
  for (const [events, ending, occasions] of endings) {
    const ended = after(['tick', '', 1], ...events);
    assert.equal(ended.outcome.ending, ending);
    assert.deepEqual([checkEnding(ended, 'white'), checkEnding(ended, 'black')].sort(), occasions);
    const undone = studyWasm.sessionApply(ended.saved, 'undo', '', 1);
    assert.deepEqual(
      reactionTo(undone, 'black'),
      reactionTo(views[undone.line.turns.length], 'black'),
    );
  }
});

test('a blunder shows in neither word nor face until it is punished', () => {
  const start = 'B8/9/5BBBB/2W6/9 b 0';
  const after = (...turns) =>
    reactionTo(studyWasm.view({ rules: 'traditional', start, turns }), 'black');
  // White walks up to a run of four, which Black may leave open or move away from.
  const opening = ['a5-b5', 'c2-d2', 'b5-a5', 'd2-e3'];
  assert.deepEqual(after(...opening, 'a5-b5'), { mood: 'calm' });
  assert.deepEqual(after(...opening, 'f3-f4'), { mood: 'calm' });
  assert.equal(after(...opening, 'a5-b5', 'e3-d3W').remark.occasion, 'ownBlunder');
});

test('stones that are about to be won back are not called a blunder', () => {
  let exchanges = 0;
  for (const game of games)
    for (const [index, turn] of game.turns.entries()) {
      if (index < 2 || takenBy(turn) === 0 || takenBy(game.turns[index - 1]) < 2) continue;
      if (couldHaveSaved(game, index - 2, 2)) exchanges++;
      for (const animal of ['white', 'black']) {
        const { remark } = reactionTo(game.views[index], animal);
        if (remark?.after === index) assert.doesNotMatch(remark.occasion, /Blunder/);
      }
    }
  assert.ok(exchanges > 10);
});

test('each animal has lines of its own, in each language', async () => {
  for (const language of ['en', 'fr', 'mg']) {
    const { voices } = await importSource(`messages/${language}/voices.ts`);
    const lines = voices.flatMap(Object.values).flat();
    assert.equal(voices.length, LEVELS);
    assert.equal(new Set(lines).size, lines.length);
  }
});
