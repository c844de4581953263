import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isPupil, type Joined } from '../../data/player/account';
import { MAX_OWNERS } from '../../data/player/household';
import { abandonJoining, awaitingPlace, sendCode } from '../../data/player/joining';
import { route } from '../../data/route';
import { to } from '../../data/routes';
import { seatPupil } from '../../data/school/cards';
import { useRequest } from '../../game/remote/use-request';
import { LanguageChoice } from '../../game/widgets/language-choice';
import { words } from '../../messages/study';
import { FaultLine } from '../../ui/fault-line';
import { Page } from '../../ui/page';
import { CodeField } from '../devices/code-field';
import { TeacherSees } from './teacher-sees';

function CardForm({ given, onJoined }: { given: string; onJoined: (joined: Joined) => void }) {
  const text = words.pupil;
  const [typed, setTyped] = useState(given);
  const { send, isBusy, fault } = useRequest(text.cardFaults);
  const submit = (event: Event) => {
    event.preventDefault();
    void send(() => sendCode(typed), onJoined);
  };
  return (
    <form class="column card-form" onSubmit={submit}>
      <CodeField
        label={text.code}
        value={typed}
        isWrong={fault !== undefined}
        onChange={setTyped}
      />
      <FaultLine text={fault} />
      <button type="submit" class="button primary" aria-busy={isBusy}>
        {text.signIn}
      </button>
    </form>
  );
}

/** `code` is the one in a card's QR code. It is sent only at a tap, as an app may preview a link. */
export function CardPage({ code = '' }: { code?: string | undefined }) {
  const text = words.pupil;
  const [joined, setJoined] = useState(awaitingPlace);
  const [obstacle, setObstacle] = useState<'tooMany' | 'notStored'>();

  async function seat(pupil: Joined) {
    // The page may have been left while the code was on its way.
    if (route.value[1] !== 'card') return abandonJoining();
    if (!pupil.class) return location.replace(to('you', 'join'));
    setJoined(pupil);
    setObstacle(undefined);
    const outcome = await seatPupil(pupil);
    if (outcome === 'seated') location.replace(to('you', 'class'));
    else if (outcome !== 'reloading') setObstacle(outcome);
  }
  // Otherwise the Back button would give the code to whoever has the device next.
  useLayoutEffect(() => {
    if (code && location.hash === to('you', 'card', code))
      history.replaceState(null, '', to('you', 'card'));
  });
  useEffect(() => {
    if (joined) void seat(joined);
    return abandonJoining;
  }, []);

  return (
    <Page name="column form-page card-page" title={text.cardTitle}>
      {joined && !obstacle ? (
        <p role="status" class="lead">
          {text.seating(joined.name)}
        </p>
      ) : (
        <CardForm key={code} given={code} onJoined={seat} />
      )}
      <FaultLine
        text={
          obstacle && (obstacle === 'tooMany' ? text.full(MAX_OWNERS) : words.family.cannotSwitch)
        }
      />
      <div class="actions spread">
        <a href={isPupil() ? to('you', 'class') : to('game')}>
          {isPupil() ? text.back : text.noCard}
        </a>
        <LanguageChoice />
      </div>
      <TeacherSees />
    </Page>
  );
}
