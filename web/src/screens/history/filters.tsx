// The history's filters are in its address: #/you/history/OPPONENT/OUTCOME.

import type { Game } from '../../data/documents/games';
import { OUTCOMES, outcomeOf } from '../../data/documents/results';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { Select } from '../../ui/fields';
import { groupOf, groupsOf } from './opponents';

const ALL = 'all';

export function useFilter() {
  const [, , named, namedOutcome] = useRoute();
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
  const groups = groupsOf(games).map(({ key, name }) => [key, name] as const);
  const outcomes = OUTCOMES.map((name) => [name, text.outcomes[name]] as const);
  return (
    <div class="filters">
      <Select
        label={words.setup.opponent}
        options={[[ALL, text.allOpponents], ...groups]}
        value={group}
        onChange={(chosen) => location.replace(to('you', 'history', chosen, outcome))}
      />
      <Select
        label={text.result}
        options={[[ALL, text.allResults], ...outcomes]}
        value={outcome}
        onChange={(chosen) => location.replace(to('you', 'history', group, chosen))}
      />
    </div>
  );
}
