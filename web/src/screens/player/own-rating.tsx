import { useObserved } from '../../base/observable';
import { fetchPlayer } from '../../data/online/ratings-api';
import { account } from '../../data/player/account';
import { to } from '../../data/routes';
import { RatingFigure } from '../../game/player/player-badge';
import { messages, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { useAnswer } from '../hall/use-answer';
import { rulesPlayedBy } from './player-screen';

function Ratings({ id }: { id: string }) {
  const { answer } = useAnswer(() => fetchPlayer(id), id);
  const text = words.ratings;
  if (answer?.kind !== 'done')
    return <p class="aside">{answer ? words.online.faults.unreachable : words.hall.loading}</p>;
  const player = answer.value;
  if (player.unrated) return <p class="aside">{text.unrated}</p>;
  return (
    <ul class="row">
      {rulesPlayedBy(player).map((rules) => (
        <li key={rules} class="column">
          <b>
            <RatingFigure {...player.ratings[rules]} />
          </b>
          <span class="aside">
            {words.rules[rules]} · {text.games(player.ratings[rules].games)}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** For the owner's record. Only a lasting player has a rating against people. */
export function OwnRating() {
  const own = useObserved(account);
  if (!own || own.lost) return null;
  const text = words.ratings;
  return (
    <>
      <h2>{text.againstPeople}</h2>
      <div class="tile row own-rating">
        <Ratings id={own.id} />
        <div class="actions">
          <ButtonLink label={text.yourPage} href={to('player', own.id)} />
          <ButtonLink label={messages.screens.ranking} href={to('ranking')} />
        </div>
      </div>
    </>
  );
}
