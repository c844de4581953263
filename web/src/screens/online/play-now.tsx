// One tap seeks a game, at one of a few clocks.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { search, startSearch } from '../../data/online/search';
import {
  areSameTerms,
  fetchSeekers,
  type Seekers,
  type SeekTerms,
} from '../../data/online/seek-api';
import { account, playerName } from '../../data/player/account';
import { identity } from '../../data/player/identity';
import { to } from '../../data/routes';
import { NameDialog } from '../../game/player/name-dialog';
import { canBeRated } from '../../game/remote/terms';
import { useChoices } from '../../game/widgets/choices-line';
import { words } from '../../messages/study';
import { usePolled } from '../../ui/use-polled';

export const LOBBY_POLL_MS = 5000;

/** They are few, since each one more divides the few people whom most sites have. */
const CLOCKS = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 3 },
  { seconds: 600, increment: 5 },
];

/** The clocks, under the rules that the player has chosen. */
export function useOfferedTerms() {
  const { rules } = useChoices({ offers: ['rules'] }).chosen;
  const rated = canBeRated(rules);
  return { rules, rated, offered: CLOCKS.map((clock) => ({ rules, clock, rated })) };
}

export function useSeekers(): Seekers | undefined {
  const answer = usePolled(fetchSeekers, LOBBY_POLL_MS);
  return answer?.kind === 'done' ? answer.value : undefined;
}

/** Gives the function that begins a search, and the dialog in which it first asks a guest's name. */
export function useSeek() {
  const [wanted, setWanted] = useState<SeekTerms>();
  function begin(terms: SeekTerms) {
    setWanted(undefined);
    const now = search.value;
    if (!(now?.stage === 'waiting' && areSameTerms(now.terms, terms))) startSearch(terms);
    location.assign(to('online'));
  }
  function seek(terms: SeekTerms) {
    // A name that has yet to reach the server will bring an account.
    const isPlayer = account.value || (playerName.value && identity.value.unsent);
    (isPlayer ? begin : setWanted)(terms);
  }
  const naming = wanted && (
    <NameDialog onNamed={() => begin(wanted)} onClose={() => setWanted(undefined)} />
  );
  return { seek, naming };
}

interface Props {
  seekers: Seekers | undefined;
  /** It stands beside the heading. */
  children?: ComponentChildren;
}

export function PlayNow({ seekers, children }: Props) {
  const { rules, rated, offered } = useOfferedTerms();
  const { seek, naming } = useSeek();
  const now = useObserved(search);
  const text = words.seek;
  function button(terms: (typeof offered)[number], index: number) {
    const { clock } = terms;
    const name = `${clock.seconds / 60}+${clock.increment}`;
    const people = seekers?.waiting.find((one) => areSameTerms(one, terms))?.people;
    const isSought = now?.stage === 'waiting' && areSameTerms(now.terms, terms);
    return (
      <button
        key={name}
        type="button"
        class={people || isSought ? 'button primary' : 'button'}
        title={words.online.clockNote(clock.seconds / 60, clock.increment)}
        onClick={() => seek(terms)}
      >
        <span class="unseen">{text.playNow} </span>
        {name}{' '}
        <small>
          {isSought ? text.lookingShort : people ? text.waitingCount(people) : text.paces[index]}
        </small>
      </button>
    );
  }
  return (
    <div class="column play-now">
      <div class="row">
        <p>
          <b>{text.playNow}</b>{' '}
          <span class="aside">{`${words.rules[rules]} · ${rated ? text.rated : text.casual}`}</span>
        </p>
        {children}
      </div>
      <div class="clocks">{offered.map(button)}</div>
      {naming}
    </div>
  );
}
