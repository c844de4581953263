import type { Game } from '../../data/documents/games';
import {
  OUTCOMES,
  type Outcome,
  outcomeOf,
  playingRating,
  useResults,
} from '../../data/documents/results';
import { to } from '../../data/routes';
import { needsOneFile } from '../../game/widgets/install';
import { TakeItWithYou } from '../../game/widgets/take-it-with-you';
import { words } from '../../messages/study';
import { ColumnHeads } from '../../ui/column-heads';
import { Invitation } from '../history/invitation';
import { groupsOf, OpponentFace } from '../history/opponents';
import { OwnRating } from '../player/own-rating';
import { Figures } from './figures';

function Tally({ group }: { group: ReturnType<typeof groupsOf>[number] }) {
  const outcomes = group.games.map(outcomeOf);
  const count = (outcome: Outcome) => outcomes.filter((one) => one === outcome).length;
  return (
    <tr>
      <th scope="row">
        <a class="row" href={to('you', 'history', group.key)}>
          <OpponentFace opponent={group.latest} />
          <span>
            {group.name}
            <span class="shares">
              {OUTCOMES.map((outcome) => (
                <i key={outcome} class={outcome} style={{ flexGrow: count(outcome) }} />
              ))}
            </span>
          </span>
        </a>
      </th>
      {OUTCOMES.map((outcome) => (
        <td key={outcome}>{count(outcome)}</td>
      ))}
    </tr>
  );
}

function Tallies({ results }: { results: Game[] }) {
  const text = words.progress;
  return (
    <>
      <h2>{text.byOpponent}</h2>
      <table class="tallies">
        <ColumnHeads
          names={[words.setup.opponent, ...OUTCOMES.map((name) => text.outcomes[name])]}
        />
        <tbody>
          {groupsOf(results).map((group) => (
            <Tally key={group.key} group={group} />
          ))}
        </tbody>
      </table>
    </>
  );
}

export function PlayerRecord() {
  const results = useResults();
  const rating = playingRating(results);
  const own = results.filter(({ opponent }) => opponent.kind !== 'person');
  const wonWithHelp = own.some(
    (game) => game.helped && game.opponent.kind === 'level' && outcomeOf(game) === 'won',
  );
  const text = words.progress;
  return (
    <>
      {own.length === 0 && <Invitation note={words.you.noResults} />}
      <Figures rating={rating} />
      <p class="aside">
        {rating ? text.estimate(rating, words.levels.title(rating.level)) : text.unrated}
      </p>
      {wonWithHelp && <p class="aside">{text.whatCounts}</p>}
      <OwnRating />
      {own.length > 0 && <Tallies results={own} />}
      {needsOneFile() && <TakeItWithYou />}
    </>
  );
}
