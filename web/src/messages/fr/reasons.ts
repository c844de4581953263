import { type Fault, HOUSE_STEP_LIMIT, type Reason } from '../../terms';
import { LANGUAGE, plural } from './format';

export const stones = (count: number) => `${count} ${plural(count, 'pion', 'pions')}`;
export const list = (points: string[]) => new Intl.ListFormat(LANGUAGE).format(points);

const turns = (count: number) => `${count} ${plural(count, 'coup', 'coups')}`;
const safeSteps = (count: number) => `${count} pas ${plural(count, 'sûr', 'sûrs')}`;

export function reasons(fault: Fault, own: string, enemy: string): Record<Reason, string> {
  const { toldTurns: count, from, to, stop, played, best } = fault;
  const run = fault.stones.length;
  const blow =
    played.loses > run
      ? `un enchaînement qui part de ${from} et prend ${stones(played.loses)}`
      : `${fault.way === 'approach' ? 'une percussion' : 'une aspiration'}, de ${from} vers ${to}`;
  const tallies = `En ${turns(count)} de chaque camp, les ${own} prennent ${stones(played.takes)} et en perdent ${played.loses} ; la meilleure ligne en prend ${best.takes} et en perd ${best.loses}.`;
  const later = count === 1 ? 'À leur prochain coup' : `${turns(count)} plus tard`;
  const room = (side: string) =>
    `${later}, les ${side} ont ${safeSteps(played.safeSteps)}, contre ${best.safeSteps} dans la meilleure ligne.`;
  return {
    none: 'Il y a mieux.',
    runOpen: `Ce coup expose ${list(fault.stones)} à ${blow}. Le meilleur ${best.loses ? `perd ${stones(best.loses)}` : 'ne perd rien'}.`,
    tooFar: `L’enchaînement va trop loin : il fallait s’arrêter en ${stop}.`,
    tooSoon: `L’enchaînement s’arrête trop tôt : aller jusqu’en ${stop} prend ${stones(best.takes - played.takes)} de plus.`,
    missedCapture: `Ce coup prend ${stones(played.takes)}, quand un meilleur en prend ${best.takes}.`,
    forcedCapture: `${later}, les ${own} doivent prendre, ce qui ouvre une ligne : les ${enemy} prennent ${stones(run)}.`,
    noSafeStep: `${later}, les ${own} ont ${stones(run)} qu’aucun pas ne sauve.`,
    losesStones: tallies,
    missedGain: tallies,
    losesGame:
      count === 1
        ? `Ce coup laisse les ${enemy} gagner à leur prochain coup.`
        : `Ce coup laisse les ${enemy} gagner, ici en ${turns(count)}.`,
    missedWin:
      count === 1
        ? 'Ce coup manque un gain immédiat.'
        : `Ce coup manque un gain, en ${turns(count)} dans la meilleure ligne.`,
    stepLimit: `Au pas ${HOUSE_STEP_LIMIT}, les ${own} ont ${stones(played.ownLeft)}, et les ${enemy} ${played.enemyLeft}.`,
    tableWin: 'La position était gagnée, et ce coup ne fait que nulle.',
    tableDraw: 'La position était nulle, et ce coup la perd.',
    countWin: `La finale était gagnée au décompte du pas ${HOUSE_STEP_LIMIT}, et ce coup ne fait que nulle.`,
    countLoss: `La finale était nulle, et ce coup la perd au décompte du pas ${HOUSE_STEP_LIMIT}.`,
    winToLoss: 'La position était gagnée, et ce coup la perd.',
    lostEnding: `Les ${enemy} peuvent alors forcer le gain.`,
    missedEnding: 'La meilleure ligne force le gain.',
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
