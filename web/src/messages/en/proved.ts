// The proved master. Only `dare`, `why` and `held` make the claim, and only while the server does.
import { plural } from './format';

export const proved = {
  dare: 'It cannot lose. Can you draw?',
  why: 'It cannot lose, because it follows a proof that answers every turn you could play: a draw is the best result there is.',
  held: 'A draw is the best result there is against it.',
  hasLost: 'It plays from a proof, but it has lost here.',
  absent: 'It cannot be played on this site at present.',
  itsScore: 'Its score on this site',
  score: ({ won, drawn, lost }: Record<'won' | 'drawn' | 'lost', number>) =>
    `${won}\u00a0${plural(won, 'win', 'wins')} · ${drawn}\u00a0${plural(drawn, 'draw', 'draws')} · ${lost}\u00a0${plural(lost, 'loss', 'losses')}`,
  terms: (turns: number) =>
    `There is no take-back. It agrees to a draw after ${turns} turns with no capture, unless it has a proved win.`,
  yourDraws: (count: number) =>
    `You have drawn ${count} ${plural(count, 'game', 'games')} against it.`,
  mark: 'This site’s own bot',
};
