import type { GameState } from '../../data/server/online-api';
import { PlayerBadge, RatingShift } from '../../game/player/player-badge';
import { words } from '../../messages/study';
import { SIDES, type Side } from '../../terms';

/** What a finished game did to each rating, with the player's own first. */
export function RatingChanges({ state, own }: { state: GameState; own: Side | undefined }) {
  const { ratingChanges, players, rated } = state;
  const text = words.seek;
  if (!ratingChanges) return rated ? <p class="aside">{text.notCounted}</p> : null;
  const row = (side: Side) => {
    const [card, change] = [players[side], ratingChanges[side]];
    if (!card) return null;
    // The card has today's rating, which later games may have changed.
    const then = change ? { ...card, rating: change.after, provisional: change.provisional } : card;
    return (
      <li key={side} class="row">
        <PlayerBadge card={then} />{' '}
        {change ? <RatingShift {...change} /> : <span class="aside">{text.unchanged}</span>}
      </li>
    );
  };
  return (
    <ul class="rating-changes" aria-label={text.ratingChanges}>
      {(own === 'black' ? [...SIDES].reverse() : SIDES).map(row)}
    </ul>
  );
}
