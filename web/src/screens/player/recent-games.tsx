import { winFor } from '../../core/lines';
import { to } from '../../data/routes';
import { PlayerBadge, RatingShift } from '../../game/player/player-badge';
import { messages, words } from '../../messages/study';
import type { Api } from '../../terms';
import { IconLink } from '../../ui/icon';

type Recent = Api['RecentGame'];

const SCORES = { won: '1', drawn: '½', lost: '0' };

function outcomeOf({ result, side }: Recent): keyof typeof SCORES {
  if (result === '1/2-1/2') return 'drawn';
  return result === winFor(side) ? 'won' : 'lost';
}

function Row({ recent }: { recent: Recent }) {
  const { game, rules, side, result, date, rated, opponent, change } = recent;
  const text = words.ratings;
  const name = recent.opponentName ?? text.gone;
  const outcome = outcomeOf(recent);
  const notes = [
    words.history.outcome(result, { opponent: { kind: 'friend' }, player: side }),
    rules !== 'traditional' && words.rules[rules],
    !rated && text.friendly,
    messages.date(date),
  ];
  return (
    <li class="row">
      <span class={`game-score ${outcome}`} aria-hidden="true">
        {SCORES[outcome]}
      </span>
      <span class="column against">
        <b>{opponent ? <PlayerBadge card={opponent} /> : <bdi>{name}</bdi>}</b>
        <span class="aside">{notes.filter(Boolean).join(' · ')}</span>
      </span>
      {change && <RatingShift {...change} />}
      {game && <IconLink icon="next" label={text.seeGame(name)} href={to('online', game)} />}
    </li>
  );
}

export function RecentGames({ games }: { games: Recent[] }) {
  return (
    <section class="recent-games">
      <h2>{words.ratings.recent}</h2>
      {games.length === 0 ? (
        <p class="aside">{words.ratings.noRecent}</p>
      ) : (
        <ol class="tile">
          {games.map((recent, place) => (
            <Row key={place} recent={recent} />
          ))}
        </ol>
      )}
    </section>
  );
}
