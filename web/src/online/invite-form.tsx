import { useState } from 'preact/hooks';
import { words } from '../messages/study';
import type { Seat } from '../storage/seats';
import { SIDES, type Side } from '../wasm/constants';
import { Check, Choices } from '../widgets/fields';
import { ask } from './api';
import { NameForm } from './name-form';
import { keepSeat } from './seating';
import { TermsFields, USUAL_TERMS } from './terms';

export function InviteForm({ open }: { open: boolean }) {
  const [terms, setTerms] = useState(USUAL_TERMS);
  const [side, setSide] = useState<Side | 'random'>('random');
  const [listed, setListed] = useState(open);
  const text = words.online;

  async function create(name: string) {
    const answer = await ask<Seat>('games', undefined, { name, side, listed, ...terms });
    if (answer.kind === 'done') {
      keepSeat(answer.value);
      location.replace(`#/online/${answer.value.id}`);
    }
    return answer;
  }

  return (
    <main class="page">
      <h1 tabIndex={-1}>{text.invite}</h1>
      <NameForm submit={text.getLink} onSubmit={create}>
        <TermsFields terms={terms} onChange={setTerms} />
        <Choices
          label={words.setup.colour}
          options={['random', ...SIDES] as const}
          nameOf={(option) => (option === 'random' ? text.random : words.sides[option])}
          value={side}
          onChange={setSide}
        />
        <Check label={text.listed} checked={listed} onChange={setListed} />
      </NameForm>
    </main>
  );
}
