import { useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { ask } from '../../data/server/online-api';
import { keepSeat } from '../../data/server/seating';
import { NameForm } from '../../game/remote/name-form';
import { TermsFields, USUAL_TERMS } from '../../game/remote/terms';
import { words } from '../../messages/study';
import { type Api, SIDES, type Side } from '../../terms';
import { Check, Choices } from '../../ui/fields';

export function InviteForm({ open }: { open: boolean }) {
  const [terms, setTerms] = useState(USUAL_TERMS);
  const [side, setSide] = useState<Side | 'random'>('random');
  const [listed, setListed] = useState(open);
  const text = words.online;

  async function create(name: string) {
    const answer = await ask<Api['Seat']>('games', undefined, { name, side, listed, ...terms });
    if (answer.kind === 'done') {
      keepSeat(answer.value);
      location.replace(to('online', answer.value.id));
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
