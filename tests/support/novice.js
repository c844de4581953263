// A stand-in for someone who has just learned the rules: it always takes the most stones.
import { createHash } from 'node:crypto';

/** Gives a function that draws a whole number below its argument, alike for equal seeds. */
export function dice(seed) {
  let throws = 0;
  return (below) =>
    createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % below;
}

const haulOf = ({ steps }) => steps.reduce((sum, { taken }) => sum + taken.length, 0);

/** Its turn, as `survey` gives it: `text`, `steps` and the `position` after. `draw` settles ties. */
export function noviceTurn(gameWasm, rules, position, draw) {
  const { turns } = gameWasm.survey(rules, position);
  const most = Math.max(...turns.map(haulOf));
  const best = turns.filter((turn) => haulOf(turn) === most);
  return best[draw(best.length)];
}

/**
 * Plays the first game of a run as White, and gives the run's last view. `onTurn` is given the view
 * before each of the novice's turns, and that turn.
 */
export function noviceStreakGame(gameWasm, seed, onTurn) {
  const draw = dice(seed);
  gameWasm.runStart(draw(2 ** 32).toString(16));
  for (let run = gameWasm.runView(); ; run = gameWasm.runView()) {
    if (run.phase === 'over') return run;
    if (run.phase === 'opponent') {
      const { position, streak, seed } = run.question;
      const { turn, cuts } = gameWasm.opponentTurn(position, streak, seed);
      gameWasm.runReply(position, streak, seed, turn, cuts);
      continue;
    }
    const turn = noviceTurn(gameWasm, 'house', run.position, draw);
    onTurn?.(run, turn);
    for (const { from, to, capture } of turn.steps)
      gameWasm.runApply(
        'step',
        `${from}-${to}${{ approach: 'A', withdrawal: 'W' }[capture] ?? ''}`,
      );
    if (gameWasm.runView().chain) gameWasm.runApply('endTurn', '');
  }
}

/** Plays `player`'s side against a level, on from `line`, and gives the game's last view. */
export function noviceLevelGame(gameWasm, studyWasm, { line, player, level }, seed) {
  const draw = dice(seed);
  for (let view = studyWasm.view(line); ; ) {
    if (view.phase === 'over') return view;
    const turn =
      view.side === player
        ? noviceTurn(gameWasm, line.rules, view.position, draw).text
        : studyWasm.levelTurn(view.line, level, draw(2 ** 31), 0, 0).turn;
    view = studyWasm.view({ ...line, turns: [...view.line.turns, turn] });
  }
}
