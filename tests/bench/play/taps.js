// Counts the novice's taps by the shortest way, with the page's own reading of a tap.
import { noviceLevelGame, noviceStreakGame } from '../../support/novice.js';
import { importSource, startGameWasm, startStudyWasm } from '../../support/source.js';

const GAMES = 50;
const LETTERS = { quiet: '', approach: 'A', withdrawal: 'W' };

const { meaningOf } = await importSource('game/play/taps.ts');
const [gameWasm, studyWasm] = await Promise.all([startGameWasm(), startStudyWasm()]);

/** A turn's taps now, and if its stone were always tapped first. Buttons count too. */
function tapsOf(before, steps) {
  let view = before;
  const taps = { now: 0, always: 1, captures: steps[0].taken.length > 0 };
  const apply = (step) => (view = studyWasm.sessionApply(view.saved, 'step', step, 0));
  for (const { from, to, capture } of steps) {
    const meaning = meaningOf(view, {}, to);
    if (meaning.does !== 'step' || meaning.from !== from) taps.now++;
    const count = apply(`${from}-${to}`).choice ? 2 : 1;
    if (view.choice) apply(`${from}-${to}${LETTERS[capture]}`);
    taps.now += count;
    taps.always += count;
  }
  const endTurn = view.chain ? 1 : 0;
  return { ...taps, now: taps.now + endTurn, always: taps.always + endTurn };
}

function whiteTurnsOf({ line }) {
  const after = (length) => studyWasm.view({ ...line, turns: line.turns.slice(0, length) });
  return line.turns.flatMap((_, i) => (i % 2 ? [] : [tapsOf(after(i), after(i + 1).latest)]));
}

function figureOf(turns) {
  const mean = (way) => (turns.reduce((sum, turn) => sum + turn[way], 0) / turns.length).toFixed(2);
  return `${mean('now')} (${mean('always')} if the stone is always tapped; ${turns.length} turns)`;
}

export async function measure() {
  const chick = { line: { rules: 'traditional', start: '', turns: [] }, player: 'white', level: 1 };
  return Object.entries({
    'streak games': (seed) => noviceStreakGame(gameWasm, seed),
    'games against the Chick': (seed) => noviceLevelGame(gameWasm, studyWasm, chick, seed),
  }).flatMap(([name, play]) => {
    const turns = Array.from({ length: GAMES }, (_, seed) => whiteTurnsOf(play(seed))).flat();
    return [
      [`taps a turn, in ${GAMES} ${name}`, figureOf(turns)],
      ['taps a turn, in those turns that capture', figureOf(turns.filter((turn) => turn.captures))],
    ];
  });
}
