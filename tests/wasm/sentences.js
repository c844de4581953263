// Holds the coach's sentences to the board, by replaying a fault's two lines without its help.
import assert from 'node:assert/strict';
import { importSource, startGameWasm, startStudyWasm } from '../support/source.js';

export const rulebook = await startGameWasm();
const replayer = await startStudyWasm();

/** Gives a whole number below its argument, and always the same ones. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const KINDS = {
  en: { approach: /approach/i, withdrawal: /withdrawal/i, chain: /chain/i },
  fr: { approach: /percussion/i, withdrawal: /aspiration/i, chain: /enchaînement/i },
  mg: { approach: /manindrona/i, withdrawal: /misintona/i, chain: /rojo/i },
};

export const LANGUAGES = await Promise.all(
  Object.keys(KINDS).map(async (name) => ({
    ...(await importSource(`messages/${name}/coach.ts`)),
    kindsIn: (text) => Object.keys(KINDS[name]).filter((kind) => KINDS[name][kind].test(text)),
  })),
);

export const takenBy = (steps) => steps.flatMap(({ taken }) => taken);
const isQuiet = ({ steps }) => steps[0].capture === 'quiet';
const other = (side) => (side === 'white' ? 'black' : 'white');

/** A turn, and the view after it, for so many turns of a branch. */
function follow(before, branch, turns) {
  const shown = branch.slice(0, turns);
  return shown.map((text, index) => {
    const line = { ...before, turns: [...before.turns, ...shown.slice(0, index + 1)] };
    const view = replayer.view(line);
    return { text, steps: view.latest, view };
  });
}

function safeSteps({ view: { line, board, side } }) {
  const ranks = replayer.compose(line.rules, board.white, board.black, side).split(' ')[0];
  const { turns } = rulebook.survey(line.rules, `${ranks} ${side[0]} ${board.clock}`);
  assert.ok(turns.every(isQuiet));
  return turns.filter(({ position }) => rulebook.survey(line.rules, position).turns.every(isQuiet))
    .length;
}

const playedBy = (line, side) => line.filter(({ steps }) => steps[0].side === side);
const haul = (line, side) => takenBy(playedBy(line, side).flatMap(({ steps }) => steps)).length;

/** A single turn is told in words, as the next turn or this one. */
const inTurns = (line, side) => [playedBy(line, side).length].filter((count) => count !== 1);

function runLeftOpen([{ view }, { steps }], best, own) {
  const runs = steps.map(({ taken }) => taken);
  const longest = Math.max(...runs.map((run) => run.length));
  const run = runs.find(({ length }) => length === longest);
  const [{ from, to, capture }] = steps;
  assert.ok(run.every((point) => view.board[own].includes(point)));
  assert.ok(view.board[other(own)].includes(from));
  // No stones are told in words, not as a 0.
  const bestLoses = [haul(best, other(own))].filter(Boolean);
  return steps.length > 1
    ? { points: [...run, from], kinds: ['chain'], counts: [takenBy(steps).length, ...bestLoses] }
    : { points: [...run, from, to], kinds: [capture], counts: bestLoses };
}

/** `whole` begins with `part`, and goes on. */
function assertGoesOn(whole, part) {
  assert.ok(whole.text.startsWith(`${part.text}-`));
}

/** What may be said of each reason: its counts in order, its points, kinds of capture and sides. */
function factsOf(fault, before, own) {
  const enemy = other(own);
  const played = follow(before, fault.line, fault.turns);
  const best = follow(before, fault.bestLine, fault.turns);
  const last = played.at(-1);
  const tally = (line) => [haul(line, own), haul(line, enemy)];
  const stop = best[0].steps.at(-1).to;
  const later = (side) => inTurns(played.slice(1), side);
  switch (fault.reason) {
    case 'runOpen':
      return runLeftOpen(played, best, own);
    case 'tooFar':
      assertGoesOn(played[0], best[0]);
      return { points: [stop], kinds: ['chain'] };
    case 'tooSoon':
      assertGoesOn(best[0], played[0]);
      return { points: [stop], kinds: ['chain'], counts: [haul(best, own) - haul(played, own)] };
    case 'missedCapture':
      assert.ok(haul(best, own) > haul(played, own));
      return { counts: [haul(played, own), haul(best, own)] };
    case 'forcedCapture':
      assert.ok(!isQuiet(played.at(-2)));
      return { counts: [...later(own), takenBy(last.steps).length], sides: [own, enemy] };
    case 'noSafeStep':
      assert.ok(fault.stones.every((point) => played.at(-3).view.board[own].includes(point)));
      assert.ok(isQuiet(played.at(-2)) && fault.stones.length <= takenBy(last.steps).length);
      return { counts: [...later(own), fault.stones.length], sides: [own] };
    case 'losesStones':
    case 'missedGain':
      return { counts: [fault.turns / 2, ...tally(played), ...tally(best)], sides: [own] };
    case 'losesGame':
      assert.equal(last.view.outcome.result, own === 'white' ? '0-1' : '1-0');
      return { counts: later(enemy), sides: [enemy] };
    case 'missedWin':
      assert.equal(best.at(-1).view.outcome.result, own === 'white' ? '1-0' : '0-1');
      return { counts: inTurns(best, own) };
    case 'stepLimit': {
      const { board } = last.view;
      return { counts: [board.clock, board[own].length, board[enemy].length], sides: [own, enemy] };
    }
    case 'countWin':
    case 'countLoss':
      return { counts: [last.view.clockLimit] };
    case 'lostEnding':
      return { sides: [enemy] };
    case 'cramped':
    case 'freesEnemy': {
      const { side } = last.view;
      const turns = [playedBy(played.slice(1), side).length + 1].filter((count) => count !== 1);
      return { counts: [...turns, safeSteps(last), safeSteps(best.at(-1))], sides: [side] };
    }
    case 'noWinInTime':
      return { points: last.text.match(/[a-i][1-5]/g), sides: [own] };
    default:
      return {};
  }
}

/** What the best turn and the turn played are worth, where a reason says so. */
export const WORTHS = {
  tableWin: [1, 0],
  countWin: [1, 0],
  tableDraw: [0, -1],
  countLoss: [0, -1],
  winToLoss: [1, -1],
};

/** `own` played the fault's turn, at the end of the line `before`. */
export function assertToldTruly(fault, before, own) {
  const place = `${before.rules} ${before.start}: ${[...before.turns, fault.line[0]].join(' ')}`;
  const { counts = [], points = [], kinds = [], sides: named } = factsOf(fault, before, own);
  for (const { reasons, sides, kindsIn } of LANGUAGES) {
    const sentence = reasons(fault, sides[own], sides[other(own)])[fault.reason];
    const all = (pattern) => sentence.match(pattern) ?? [];
    assert.deepEqual(
      {
        counts: all(/\b\d+/g).map(Number),
        points: all(/\b[a-i][1-5]/g).sort(),
        kinds: kindsIn(sentence),
        sides: named && all(new RegExp(Object.values(sides).join('|'), 'g')),
      },
      { counts, points: [...points].sort(), kinds, sides: named?.map((side) => sides[side]) },
      `${place}: ${sentence}`,
    );
  }
}
