// How often the stand-in novice wins the first game that the page offers, and the streak's first.
import { noviceLevelGame, noviceStreakGame } from '../../support/novice.js';
import { importSource, startGameWasm, startStudyWasm } from '../../support/source.js';

const GAMES = 500;

const playAll = (play) => Array.from({ length: GAMES }, (_, seed) => play(seed));
const shareOf = (games, isWon) => `${((100 * games.filter(isWon).length) / GAMES).toFixed(1)}%`;

export async function measure() {
  const [gameWasm, studyWasm] = [await startGameWasm(), await startStudyWasm()];
  const { WARM_UP, winFor } = await importSource(
    'screens/welcome/warm-up-terms.ts',
    'core/lines.ts',
  );
  const warmUps = playAll((seed) => noviceLevelGame(gameWasm, studyWasm, WARM_UP, seed));
  const runs = playAll((seed) => noviceStreakGame(gameWasm, seed));
  const lengths = warmUps.map(({ line }) => Math.ceil(line.turns.length / 2)).sort((a, b) => a - b);
  return [
    [
      `the novice wins the first game that is offered, of ${GAMES}`,
      shareOf(warmUps, ({ outcome }) => outcome.result === winFor(WARM_UP.player)),
    ],
    ['turns a side in that game, median', String(lengths[GAMES / 2])],
    [`the novice wins the streak's first game, of ${GAMES}`, shareOf(runs, (run) => run.continues)],
  ];
}
