// The history's filters are in its address: #/history/OPPONENT/OUTCOME.

import { useObserved } from '../../base/observable';
import type { Game } from '../../data/documents/games';
import { OUTCOMES, outcomeOf } from '../../data/documents/results';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { groupOf, groupsOf } from './opponents';

const ALL = 'all';

export function useFilter() {
  const [, named, namedOutcome] = useObserved(route);
  const group = named || ALL;
  const outcome = OUTCOMES.find((known) => known === namedOutcome) ?? ALL;
  const passes = (game: Game) =>
    (group === ALL || group === groupOf(game.opponent)) &&
    (outcome === ALL || outcome === outcomeOf(game));
  return { group, outcome, passes, isOff: group === ALL && outcome === ALL };
}

interface Props {
  games: Game[];
  filter: ReturnType<typeof useFilter>;
}

export function Filters({ games, filter: { group, outcome } }: Props) {
  const text = words.progress;
  return (
    <div class="filters">
      <select
        aria-label={words.setup.opponent}
        value={group}
        onChange={({ currentTarget }) =>
          location.replace(to('history', currentTarget.value, outcome))
        }
      >
        {[{ key: ALL, name: text.allOpponents }, ...groupsOf(games)].map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={text.result}
        value={outcome}
        onChange={({ currentTarget }) =>
          location.replace(to('history', group, currentTarget.value))
        }
      >
        <option value={ALL}>{text.allResults}</option>
        {OUTCOMES.map((name) => (
          <option key={name} value={name}>
            {text.outcomes[name]}
          </option>
        ))}
      </select>
    </div>
  );
}
