import { type Fault, HOUSE_STEP_LIMIT, type Reason } from '../../terms';

export const list = (points: string[]) =>
  points.length > 1 ? `${points.slice(0, -1).join(', ')} ary ${points.at(-1)}` : points.join('');

export function reasons(fault: Fault, own: string, enemy: string): Record<Reason, string> {
  const { toldTurns: count, from, to, stop, played, best } = fault;
  const run = fault.stones.length;
  const blow =
    played.loses > run
      ? `manao rojo avy eo ${from} ny ${enemy}, ka mihinana ${played.loses}`
      : `${fault.way === 'approach' ? 'manindrona' : 'misintona'} avy eo ${from} mankany ${to} ny ${enemy}`;
  const tallies = `Ao anatin’ny fandeha ${count} avy, mihinana ${played.takes} ary very ${played.loses} ny ${own}; mihinana ${best.takes} ary very ${best.loses} kosa amin’ny tohiny tsara indrindra.`;
  const later = count === 1 ? 'Amin’ny fandehany manaraka' : `Afaka fandeha ${count}`;
  const room = (side: string) =>
    `${later}, manana dingana azo antoka ${played.safeSteps} ny ${side}, fa ${best.safeSteps} kosa amin’ny tohiny tsara indrindra.`;
  return {
    none: 'Misy tsara kokoa.',
    runOpen: `Lany ny ${list(fault.stones)} raha ${blow}. ${best.loses ? `Very ${best.loses}` : 'Tsy misy very'} amin’ny tsara indrindra.`,
    tooFar: `Lava loatra ny rojo, fa tokony ho nijanona teo ${stop}.`,
    tooSoon: `Nijanona aloha loatra ny rojo: mihinana ${best.takes - played.takes} fanampiny raha tohizana hatreo ${stop}.`,
    missedCapture: `Mihinana ${played.takes} io, nefa misy tsara kokoa mihinana ${best.takes}.`,
    forcedCapture: `${later}, tsy maintsy mihinana ny ${own}, ka manokatra tsipika izany: mihinana ${run} ny ${enemy}.`,
    noSafeStep: `${later}, manana vato ${run} tsy misy dingana mahavonjy ny ${own}.`,
    losesStones: tallies,
    missedGain: tallies,
    losesGame:
      count === 1
        ? `Mandresy amin’ny fandehany manaraka ny ${enemy} amin’io.`
        : `Mandresy ny ${enemy} amin’io, ao anatin’ny fandeha ${count} eto.`,
    missedWin:
      count === 1
        ? 'Mandalo fandresena avy hatrany io.'
        : `Mandalo fandresena io, ao anatin’ny fandeha ${count} amin’ny tohiny tsara indrindra.`,
    stepLimit: `Amin’ny dingana faha-${HOUSE_STEP_LIMIT}, manana vato ${played.ownLeft} ny ${own}, ary ${played.enemyLeft} ny ${enemy}.`,
    tableWin: 'Efa azo ny lalao, fa sahala fotsiny no azo amin’io.',
    tableDraw: 'Sahala ny lalao, fa maharesy io.',
    countWin: `Efa azo tamin’ny fanisana amin’ny dingana faha-${HOUSE_STEP_LIMIT} ny famaranana, fa sahala fotsiny no azo amin’io.`,
    countLoss: `Sahala ny famaranana, fa maharesy amin’ny fanisana amin’ny dingana faha-${HOUSE_STEP_LIMIT} io.`,
    winToLoss: 'Efa azo ny lalao, fa maharesy io.',
    lostEnding: `Azon’ny ${enemy} antoka izao ny fandresena.`,
    missedEnding: 'Azo antoka ny fandresena amin’ny tohiny tsara indrindra.',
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
