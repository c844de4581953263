import type { Fault } from '../../terms/coach-types';
import { HOUSE_STEP_LIMIT, type Reason } from '../../terms/constants';

export const list = (points: string[]) =>
  points.length > 1 ? `${points.slice(0, -1).join(', ')} ary ${points.at(-1)}` : points.join('');

export function reasons(fault: Fault, own: string, enemy: string): Record<Reason, string> {
  const { turns, from, to, stop, played, best } = fault;
  const way = fault.way === 'approach' ? 'manindrona' : 'misintona';
  const chain =
    played.loses > fault.stones.length ? `, ao anaty rojo mihinana ${played.loses}` : '';
  const tallies = `Ao anatin’ny fandeha ${turns}, mihinana ${played.takes} ary very ${played.loses} ny ${own}; mihinana ${best.takes} ary very ${best.loses} kosa amin’ny tohiny tsara indrindra.`;
  const room = (side: string) =>
    `Aorian’ny fandeha ${turns}, manana dingana azo antoka ${played.safeSteps} ny ${side}, fa ${best.safeSteps} kosa amin’ny tohiny tsara indrindra.`;
  return {
    none: 'Misy tsara kokoa.',
    runOpen: `Lany ny ${list(fault.stones)} raha ${way} avy eo ${from} mankany ${to} ny ${enemy}${chain}. Very ${best.loses} amin’ny tsara indrindra.`,
    tooFar: `Lava loatra ny rojo, fa tokony ho nijanona teo ${stop}.`,
    tooSoon: `Nijanona aloha loatra ny rojo: mihinana ${best.takes - played.takes} fanampiny raha tohizana hatreo ${stop}.`,
    missedCapture: `Mihinana ${played.takes} io, nefa misy tsara kokoa mihinana ${best.takes}.`,
    forcedCapture: `Afaka fandeha ${turns - 2}, tsy maintsy mihinana ny ${own}, ka manokatra tsipika ny ${from} mankany ${to}: mihinana ${fault.stones.length} ny ${enemy}.`,
    noSafeStep: `Afaka fandeha ${turns - 2}, tsy misy dingana mahavonjy ny ${list(fault.stones)}.`,
    losesStones: tallies,
    missedGain: tallies,
    losesGame: `Mandresy ao anatin’ny fandeha ${turns} ny ${enemy} amin’io.`,
    missedWin: `Mandalo fandresena ao anatin’ny fandeha ${turns} io.`,
    stepLimit: `Amin’ny dingana faha-${HOUSE_STEP_LIMIT}, manana vato ${played.ownLeft} ny ${own}, ary ${played.enemyLeft} ny ${enemy}.`,
    tableWin: 'Efa azo ny lalao, fa mamela ny fandresena handeha io.',
    tableDraw: 'Sahala ny lalao, fa maharesy io.',
    countWin: `Efa azo tamin’ny fanisana amin’ny dingana faha-${HOUSE_STEP_LIMIT} ny famaranana, fa mamela ny fandresena handeha io.`,
    countLoss: `Sahala ny famaranana, fa maharesy amin’ny fanisana amin’ny dingana faha-${HOUSE_STEP_LIMIT} io.`,
    lostEnding: `Azon’ny ${enemy} antoka izao ny fandresena, vato ${played.enemyLeft} amin’ny ${played.ownLeft}.`,
    missedEnding: `Azo antoka ny fandresena amin’ny tohiny tsara indrindra, vato ${best.ownLeft} amin’ny ${best.enemyLeft}.`,
    cramped: room(own),
    freesEnemy: room(enemy),
    weakPoint: 'Teboka malemy io: ireo teboka misy marika ihany no mifandray aminy.',
    slowerWin: 'Mandresy koa io, saingy tara fandeha iray.',
    noWinInTime: `Aorian’ny ${fault.line.at(-1)}, tsy azon’ny ${own} antoka intsony ny handresy ara-potoana.`,
  };
}

export const hints = {
  tooFar: 'Lava loatra ny rojo.',
  tooSoon: 'Nijanona aloha loatra ny rojo.',
};
