import { useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { shownName } from '../../data/school/class-api';
import { termsChosen } from '../../game/remote/terms';
import { ChoicesLine, useChoices } from '../../game/widgets/choices-line';
import { words } from '../../messages/study';
import { MAX_MEMBERS } from '../../terms';
import { Check } from '../../ui/fields';
import { Question } from './questions';
import type { Teaching } from './use-class';

/** Those who are here are ticked, as they come and go, until the teacher says otherwise. */
export function StartTournament({ taught, act, onClose }: Teaching & { onClose: () => void }) {
  const text = words.teacher;
  const choices = useChoices({ offers: ['rules', 'clock'] });
  const [decided, setDecided] = useState<Record<string, boolean>>({});
  const [wooden, setWooden] = useState(false);
  const players = taught.pupils.filter(({ id, present }) => decided[id] ?? present);
  const decideAll = (plays: boolean) =>
    setDecided(Object.fromEntries(taught.pupils.map(({ id }) => [id, plays])));
  const pupils = players.map(({ id }) => id);
  return (
    <Question
      title={text.startTournament}
      submit={text.startWith(players.length)}
      objection={
        (players.length < 2 && text.needsTwo) ||
        (players.length > MAX_MEMBERS && text.manyPlayers(MAX_MEMBERS))
      }
      lead={<ChoicesLine {...choices} />}
      ask={() => act({ action: 'tournament', pupils, wooden, ...termsChosen(choices.chosen) })}
      onDone={({ tournament }) => tournament && location.assign(to('club', tournament))}
      onClose={onClose}
    >
      <p class="aside">
        {text.tournamentLead} {taught.tournament && text.closesLast}
      </p>
      <Check label={words.club.wooden} checked={wooden} onChange={setWooden} />
      <div class="column roll">
        <Check
          label={text.wholeClass}
          checked={players.length === taught.pupils.length}
          onChange={decideAll}
        />
        {taught.pupils.map((pupil) => (
          <Check
            key={pupil.id}
            label={shownName(pupil)}
            checked={players.includes(pupil)}
            onChange={(plays) => setDecided({ ...decided, [pupil.id]: plays })}
          />
        ))}
      </div>
    </Question>
  );
}
