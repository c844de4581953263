// Why a turn is worse than the best, in a review and in an exercise.
import type { Fault } from '../../terms/coach-types';
import { HOUSE_STEP_LIMIT, type Reason } from '../../terms/constants';
import { plural } from './format';

export const stones = (count: number) => `${count} ${plural(count, 'stone', 'stones')}`;
export const list = (points: string[]) => new Intl.ListFormat('en-GB').format(points);

const turns = (count: number) => `${count} ${plural(count, 'turn', 'turns')}`;
const safeSteps = (count: number) => `${count} safe ${plural(count, 'step', 'steps')}`;

/** `own` names the side that played the turn. */
export function reasons(fault: Fault, own: string, enemy: string): Record<Reason, string> {
  const { from, to, stop, played, best } = fault;
  const way = fault.way === 'approach' ? 'an approach' : 'a withdrawal';
  const chain = played.loses > fault.stones.length ? `, in a chain that takes ${played.loses}` : '';
  const tallies = `Over ${turns(fault.turns)}, ${own} takes ${played.takes} and loses ${played.loses}; the best line takes ${best.takes} and loses ${best.loses}.`;
  const room = (side: string) =>
    `After ${turns(fault.turns)}, ${side} has ${safeSteps(played.safeSteps)}, against ${best.safeSteps} in the best line.`;
  return {
    none: 'There is something better.',
    runOpen: `It leaves ${list(fault.stones)} open to ${way}, from ${from} to ${to}${chain}. The best turn loses ${best.loses}.`,
    tooFar: `The chain went too far, and should have stopped on ${stop}.`,
    tooSoon: `The chain stopped too soon: going on to ${stop} takes ${best.takes - played.takes} more.`,
    missedCapture: `It takes ${played.takes}, and a better capture takes ${best.takes}.`,
    forcedCapture: `${turns(fault.turns - 2)} on, ${own} has to capture, and ${from} to ${to} opens a line: ${enemy} takes ${fault.stones.length}.`,
    noSafeStep: `${turns(fault.turns - 2)} on, no step can save ${list(fault.stones)}.`,
    losesStones: tallies,
    missedGain: tallies,
    losesGame: `It lets ${enemy} win within ${turns(fault.turns)}.`,
    missedWin: `It misses a win in ${turns(fault.turns)}.`,
    stepLimit: `At step ${HOUSE_STEP_LIMIT}, ${own} has ${stones(played.ownLeft)} to ${enemy}’s ${played.enemyLeft}.`,
    tableWin: 'The position was won, and this lets the win go.',
    tableDraw: 'The position was drawn, and this loses it.',
    countWin: `The ending was won on the count at step ${HOUSE_STEP_LIMIT}, and this lets the win go.`,
    countLoss: `The ending was drawn, and this loses it on the count at step ${HOUSE_STEP_LIMIT}.`,
    lostEnding: `Now ${enemy} can force a win, with ${stones(played.enemyLeft)} against ${played.ownLeft}.`,
    missedEnding: `The best line forces a win, with ${stones(best.ownLeft)} against ${best.enemyLeft}.`,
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
