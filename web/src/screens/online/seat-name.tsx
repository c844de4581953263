import type { Summary } from '../../data/server/online-api';
import { PlayerBadge } from '../../game/player/player-badge';
import type { Side } from '../../terms';

interface Props {
  game: Summary;
  side: Side;
  /** Whether a player's name leads to their page. */
  linked?: boolean;
}

/** Whoever sits on one side. A guest has only a name. */
export function SeatName({ game, side, linked = false }: Props) {
  const card = game.players[side];
  return card ? <PlayerBadge card={card} linked={linked} /> : <bdi>{game[side]}</bdi>;
}

/** Of a game that nobody has joined. */
export const makersSide = ({ white }: Summary): Side => (white === null ? 'black' : 'white');
