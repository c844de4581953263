import type { Fault } from '../../terms/coach-types';
import { HOUSE_STEP_LIMIT, type Reason } from '../../terms/constants';
import { LANGUAGE, plural } from './format';

export const stones = (count: number) => `${count} ${plural(count, 'pion', 'pions')}`;
export const list = (points: string[]) => new Intl.ListFormat(LANGUAGE).format(points);

const turns = (count: number) => `${count} ${plural(count, 'coup', 'coups')}`;
const safeSteps = (count: number) => `${count} pas ${plural(count, 'sûr', 'sûrs')}`;

export function reasons(fault: Fault, own: string, enemy: string): Record<Reason, string> {
  const { from, to, stop, played, best } = fault;
  const way = fault.way === 'approach' ? 'une percussion' : 'une aspiration';
  const chain =
    played.loses > fault.stones.length
      ? `, dans un enchaînement qui prend ${stones(played.loses)}`
      : '';
  const tallies = `En ${turns(fault.turns)}, les ${own} prennent ${stones(played.takes)} et en perdent ${played.loses} ; la meilleure ligne en prend ${best.takes} et en perd ${best.loses}.`;
  const room = (side: string) =>
    `Après ${turns(fault.turns)}, les ${side} ont ${safeSteps(played.safeSteps)}, contre ${best.safeSteps} dans la meilleure ligne.`;
  return {
    none: 'Il y a mieux.',
    runOpen: `Ce coup expose ${list(fault.stones)} à ${way}, de ${from} vers ${to}${chain}. Le meilleur perd ${stones(best.loses)}.`,
    tooFar: `L’enchaînement va trop loin : il fallait s’arrêter en ${stop}.`,
    tooSoon: `L’enchaînement s’arrête trop tôt : aller jusqu’en ${stop} prend ${stones(best.takes - played.takes)} de plus.`,
    missedCapture: `Ce coup prend ${stones(played.takes)}, quand un meilleur en prend ${best.takes}.`,
    forcedCapture: `${turns(fault.turns - 2)} plus tard, les ${own} doivent prendre, et ${from} vers ${to} ouvre une ligne : les ${enemy} prennent ${stones(fault.stones.length)}.`,
    noSafeStep: `${turns(fault.turns - 2)} plus tard, aucun pas ne sauve ${list(fault.stones)}.`,
    losesStones: tallies,
    missedGain: tallies,
    losesGame: `Ce coup laisse les ${enemy} gagner en ${turns(fault.turns)}.`,
    missedWin: `Ce coup manque un gain en ${turns(fault.turns)}.`,
    stepLimit: `Au pas ${HOUSE_STEP_LIMIT}, les ${own} ont ${stones(played.ownLeft)}, et les ${enemy} ${played.enemyLeft}.`,
    tableWin: 'La position était gagnée, et ce coup laisse échapper le gain.',
    tableDraw: 'La position était nulle, et ce coup la perd.',
    countWin: `La finale était gagnée au décompte du pas ${HOUSE_STEP_LIMIT}, et ce coup laisse échapper le gain.`,
    countLoss: `La finale était nulle, et ce coup la perd au décompte du pas ${HOUSE_STEP_LIMIT}.`,
    lostEnding: `Les ${enemy} peuvent alors forcer le gain, avec ${stones(played.enemyLeft)} contre ${played.ownLeft}.`,
    missedEnding: `La meilleure ligne force le gain, avec ${stones(best.ownLeft)} contre ${best.enemyLeft}.`,
    cramped: room(own),
    freesEnemy: room(enemy),
    weakPoint: 'C’est un point faible : seuls les points marqués y sont reliés.',
    slowerWin: 'Ce coup gagne aussi, mais un tour plus tard.',
    noWinInTime: `Après ${fault.line.at(-1)}, les ${own} ne peuvent plus forcer le gain à temps.`,
  };
}

export const hints = {
  tooFar: 'L’enchaînement va trop loin.',
  tooSoon: 'L’enchaînement s’arrête trop tôt.',
};
