import { usualStart } from '../../core/lines';

/**
 * The first game that a newcomer is offered: the streak's rules and start, from the other side. A
 * novice wins nine in ten as Black, but only two in three as White. So it needs no head start.
 */
export const WARM_UP = { line: usualStart('house'), player: 'black', level: 1 } as const;
