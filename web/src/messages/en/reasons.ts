// Why a turn is worse than the best, in a review and in an exercise.
import { type Fault, HOUSE_STEP_LIMIT, type Reason } from '../../terms';
import { plural } from './format';

export const stones = (count: number) => `${count} ${plural(count, 'stone', 'stones')}`;
export const list = (points: string[]) => new Intl.ListFormat('en-GB').format(points);

const turns = (count: number) => `${count} ${plural(count, 'turn', 'turns')}`;
const safeSteps = (count: number) => `${count} safe ${plural(count, 'step', 'steps')}`;

/** `own` names the side that played the turn. A count of turns is always of one side’s. */
export function reasons(fault: Fault, own: string, enemy: string): Record<Reason, string> {
  const { toldTurns: count, from, to, stop, played, best } = fault;
  const run = fault.stones.length;
  const blow =
    played.loses > run
      ? `a chain from ${from}, which takes ${played.loses}`
      : `${fault.way === 'approach' ? 'an approach' : 'a withdrawal'}, from ${from} to ${to}`;
  const tallies = `Over ${turns(count)} each, ${own} takes ${played.takes} and loses ${played.loses}; the best line takes ${best.takes} and loses ${best.loses}.`;
  const later = count === 1 ? 'On its next turn' : `${turns(count)} on`;
  const room = (side: string) =>
    `${later}, ${side} has ${safeSteps(played.safeSteps)}, against ${best.safeSteps} in the best line.`;
  return {
    none: 'There is something better.',
    runOpen: `It leaves ${list(fault.stones)} open to ${blow}. The best turn loses ${best.loses || 'nothing'}.`,
    tooFar: `The chain went too far, and should have stopped on ${stop}.`,
    tooSoon: `The chain stopped too soon: going on to ${stop} takes ${best.takes - played.takes} more.`,
    missedCapture: `It takes ${played.takes}, and a better capture takes ${best.takes}.`,
    forcedCapture: `${later}, ${own} has to capture, and that opens a line: ${enemy} takes ${run}.`,
    noSafeStep: `${later}, ${own} has ${stones(run)} that no step can save.`,
    losesStones: tallies,
    missedGain: tallies,
    losesGame:
      count === 1
        ? `It lets ${enemy} win on its next turn.`
        : `It lets ${enemy} win, here in ${turns(count)}.`,
    missedWin:
      count === 1
        ? 'It misses a win on this very turn.'
        : `It misses a win, in ${turns(count)} by the best line.`,
    stepLimit: `At step ${HOUSE_STEP_LIMIT}, ${own} has ${stones(played.ownLeft)} to ${enemy}’s ${played.enemyLeft}.`,
    tableWin: 'The position was won, and this only draws.',
    tableDraw: 'The position was drawn, and this loses it.',
    countWin: `The ending was won on the count at step ${HOUSE_STEP_LIMIT}, and this only draws.`,
    countLoss: `The ending was drawn, and this loses it on the count at step ${HOUSE_STEP_LIMIT}.`,
    winToLoss: 'The position was won, and this loses it.',
    lostEnding: `Now ${enemy} can force a win.`,
    missedEnding: 'The best line forces a win.',
    cramped: room(own),
    freesEnemy: room(enemy),
    weakPoint: 'That is a weak point: only the marked points are joined to it.',
    slowerWin: 'It wins too, but a turn later.',
    noWinInTime: `After ${fault.line.at(-1)}, ${own} cannot force the win in time.`,
  };
}

/** In place of those reasons that would give an exercise's answer away. */
export const hints = {
  tooFar: 'The chain went too far.',
  tooSoon: 'The chain stopped too soon.',
};
