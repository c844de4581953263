import { useObserved } from '../../base/observable';
import type { Game } from '../../data/documents/games';
import { progress } from '../../data/documents/progress';
import { OUTCOMES, outcomeOf, playingRating, useResults } from '../../data/documents/results';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { ALL_LEVELS } from '../../terms';
import { Badge } from '../../ui/badge';
import { ColumnHeads } from '../../ui/column-heads';
import { Page } from '../../ui/page';
import { Places } from '../../ui/places';
import { groupOf, groupsOf } from '../history/opponents';
import { Figures } from './figures';

function Tallies({ results }: { results: Game[] }) {
  const count = (group: string, outcome: string) =>
    results.filter((game) => groupOf(game.opponent) === group && outcomeOf(game) === outcome)
      .length;
  return (
    <table class="levels tallies">
      <ColumnHeads
        names={[words.setup.opponent, ...OUTCOMES.map((name) => words.progress.outcomes[name])]}
      />
      <tbody>
        {groupsOf(results).map(({ key, name }) => (
          <tr key={key}>
            <th scope="row">
              <a href={to('history', key)}>{name}</a>
            </th>
            {OUTCOMES.map((outcome) => (
              <td key={outcome}>{count(key, outcome)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProgressScreen() {
  const results = useResults();
  const { beaten } = useObserved(progress);
  const rating = playingRating(results);
  const own = results.filter(({ opponent }) => opponent.kind !== 'person');
  const text = words.progress;
  return (
    <Page name="progress" title={messages.screens.progress}>
      <Figures rating={rating} />
      <p class="aside">
        {rating ? text.estimate(rating, words.levels.title(rating.level)) : text.unrated}
      </p>
      {own.length > 0 && (
        <>
          <h2>{text.byOpponent}</h2>
          <Tallies results={own} />
        </>
      )}
      <h2>{text.levels}</h2>
      <p class="aside">{text.whatCounts}</p>
      <Places
        places={ALL_LEVELS.map((level) => ({
          href: to('play', 'new', level),
          badge: <Badge number={level} done={beaten.includes(level) && text.isBeaten} />,
          name: words.levels.names[level - 1] ?? '',
          note: words.setup.levelNotes[level - 1],
        }))}
      />
    </Page>
  );
}
