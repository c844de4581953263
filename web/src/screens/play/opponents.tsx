import type { Opponent } from '../../data/documents/games';
import { BY_LINK } from '../../data/documents/link-games';
import { HAS_SERVER } from '../../data/server/online-api';
import { ChoicesLine, type useChoices } from '../../game/widgets/choices-line';
import { namesOf } from '../../game/widgets/name-fields';
import { words } from '../../messages/study';
import { LastRung } from '../proved/last-rung';
import { Ladder, NextRung } from './ladder';
import { People } from './people';

export const ALL_CHOICES = ['rules', 'vela', 'side', 'clock', 'names'] as const;

interface Props {
  choices: ReturnType<typeof useChoices>;
  isUsualStart: boolean;
  onPick: (opponent: Opponent) => void;
}

/** Everyone who can be played, with the line that says on what terms. */
export function Opponents({ choices, isUsualStart, onPick }: Props) {
  const { rules } = choices.chosen;
  const names = namesOf(choices.chosen.names);
  return (
    <div class="column opponents">
      <section class="column animals">
        <h2>{words.play.animals}</h2>
        <Ladder rules={rules} onPick={(level) => onPick({ kind: 'level', level })} />
        {HAS_SERVER && isUsualStart && <LastRung />}
        <ChoicesLine {...choices} />
        <NextRung rules={rules} isUsualStart={isUsualStart} />
      </section>
      <People
        names={names}
        onBeside={() => onPick({ kind: 'person', names })}
        onLink={isUsualStart ? undefined : () => onPick(BY_LINK)}
      />
    </div>
  );
}
