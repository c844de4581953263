import { useState } from 'preact/hooks';
import { isAddressLocal } from '../../base/address';
import { useObserved } from '../../base/observable';
import { classCards, codeOf } from '../../data/documents/class-cards';
import { to } from '../../data/routes';
import { newCardsFor, type Pupil, shownName } from '../../data/school/class-api';
import { PrintButton } from '../../game/print/printing';
import { messages, words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';
import { StudyIcon } from '../../ui/study-icons';
import { CardSheets } from './cards';
import { ClassSettings } from './class-settings';
import { PupilDialog } from './pupil-dialog';
import { Question } from './questions';
import type { Teaching } from './use-class';

function whereabouts({ present, seen }: Pupil): string {
  const text = words.teacher;
  if (present) return text.here;
  return seen === null ? text.neverSeen : text.lastSeen(messages.date(new Date(seen).toJSON()));
}

/** Offers new cards to the pupils whose codes this device does not have. */
function MissingCards({ act, pupils }: Pick<Teaching, 'act'> & { pupils: Pupil[] }) {
  const text = words.teacher;
  const [isAsking, setAsking] = useState(false);
  return (
    <div class="column class-advice">
      <p>{text.cardsElsewhere(pupils.length)}</p>
      <div class="actions start">
        <Button label={text.replaceMissing} onClick={() => setAsking(true)} />
      </div>
      {isAsking && (
        <Question
          title={text.replaceMissing}
          submit={text.replaceIt}
          ask={() => act(newCardsFor(pupils))}
          onClose={() => setAsking(false)}
        >
          <p>{text.replaceLead}</p>
          <p class="aside">{pupils.map(shownName).join(', ')}</p>
        </Question>
      )}
    </div>
  );
}

export function PupilsPart(teaching: Teaching) {
  const text = words.teacher;
  const { taught, act } = teaching;
  useObserved(classCards);
  const [openId, setOpenId] = useState<string>();
  const open = taught.pupils.find(({ id }) => id === openId);
  const printable = taught.pupils.filter((pupil) => codeOf(taught.id, pupil));
  const missing = taught.pupils.filter((pupil) => !printable.includes(pupil));
  const newcomers = printable.filter(({ seen }) => seen === null);
  return (
    <>
      <div class="actions start class-actions">
        {printable.length > 0 && (
          <PrintButton label={text.printCards} look="primary">
            <CardSheets taught={taught} pupils={printable} />
          </PrintButton>
        )}
        {newcomers.length > 0 && newcomers.length < printable.length && (
          <PrintButton label={text.printUnused(newcomers.length)}>
            <CardSheets taught={taught} pupils={newcomers} />
          </PrintButton>
        )}
        <ButtonLink label={words.classList.title} href={to('you', 'class', taught.id, 'list')} />
      </div>
      <p class="aside">{text.cardsLead}</p>
      {isAddressLocal() && <p class="class-advice">{text.noAddress}</p>}
      {missing.length > 0 && <MissingCards act={act} pupils={missing} />}
      <ul class="class-pupils">
        {taught.pupils.map((pupil) => (
          <li key={pupil.id}>
            <button type="button" class="row tile" onClick={() => setOpenId(pupil.id)}>
              <span>
                <bdi class="strong">{shownName(pupil)}</bdi>{' '}
                <span class={pupil.present ? 'aside present' : 'aside'}>{whereabouts(pupil)}</span>
              </span>
              <StudyIcon name="key" />
            </button>
          </li>
        ))}
      </ul>
      <ClassSettings {...teaching} />
      {open && <PupilDialog {...teaching} pupil={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
