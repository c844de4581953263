// Solving puzzles on the page.
import { studyWasm } from './kept-games.js';

export async function solve(player, { solution }) {
  for (let played = 1; played <= solution.turns.length; played += 2)
    await player.makeTurn(
      studyWasm.view({ ...solution, turns: solution.turns.slice(0, played) }).latest,
    );
  await player.phase('solved');
}

export const puzzleShown = async (player) => {
  await player.phase('player');
  return studyWasm.puzzle(player.page.url().split('/').at(-1));
};
