import { isProvedMaster } from '../../data/online/proved-master';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import type { Api } from '../../terms';
import { ProvedFace } from '../faces/face';

export type PlayerCard = Api['PlayerCard'];

/** With a question mark while it is provisional, which a screen reader says in words. */
export function RatingFigure({ rating, provisional }: { rating: number; provisional: boolean }) {
  return (
    <span class="rating-figure" title={provisional ? words.ratings.provisional : undefined}>
      {rating}
      {provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span class="unseen"> ({words.ratings.provisional})</span>
        </>
      )}
    </span>
  );
}

/** Only the site's own bot has a ring and a face in its mark, whatever name another takes. */
export function BotMark({ player = null }: { player?: { id: string } | null }) {
  if (!isProvedMaster(player)) return <span class="bot-mark">{words.ratings.bot}</span>;
  const { mark } = words.proved;
  return (
    <span class="bot-mark own-bot" role="img" aria-label={mark} title={mark}>
      <ProvedFace />
      {words.ratings.bot}
    </span>
  );
}

/** What a game did to a rating: +12, −7 or ±0. */
export function RatingShift({ before, after }: { before: number; after: number }) {
  const [sign, look] = after > before ? ['+', 'up'] : after < before ? ['−', 'down'] : ['±', ''];
  return <span class={`rating-shift ${look}`}>{sign + Math.abs(after - before)}</span>;
}

interface Props {
  card: PlayerCard;
  /** False inside a link or a button, which cannot hold another. */
  linked?: boolean;
}

export function PlayerBadge({ card, linked = true }: Props) {
  const { id, name, bot, rating, provisional } = card;
  const parts = (
    <>
      <bdi>{name}</bdi> {bot && <BotMark player={card} />}{' '}
      {rating !== null && <RatingFigure rating={rating} provisional={provisional} />}
    </>
  );
  return linked ? (
    <a class="player-badge" href={to('player', id)}>
      {parts}
    </a>
  ) : (
    <span class="player-badge">{parts}</span>
  );
}
