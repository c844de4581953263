import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { classCards, codeOf } from '../../data/documents/class-cards';
import { newCardsFor, type Pupil, shownName } from '../../data/school/class-api';
import { PrintButton } from '../../game/print/printing';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { CardSheets, PupilCard } from './cards';
import { Naming, Question } from './questions';
import type { Teaching } from './use-class';

/** A pupil's card, which can be scanned from the screen, and what can be done for that pupil. */
export function PupilDialog({
  taught,
  act,
  pupil,
  onClose,
}: Teaching & { pupil: Pupil; onClose: () => void }) {
  const text = words.teacher;
  useObserved(classCards);
  const [asked, setAsked] = useState<'replace' | 'rename' | 'remove'>();
  const back = () => setAsked(undefined);
  const name = shownName(pupil);
  const hasCode = codeOf(taught.id, pupil) !== undefined;
  if (asked === 'replace')
    return (
      <Question
        title={text.replaceTitle(name)}
        submit={text.replaceIt}
        ask={() => act(newCardsFor([pupil]))}
        onClose={back}
      >
        <p>{text.replaceLead}</p>
      </Question>
    );
  if (asked === 'rename')
    return (
      <Naming
        title={name}
        label={words.family.name}
        initial={pupil.name}
        submit={text.rename}
        ask={(typed) => act({ action: 'rename-pupil', pupil: pupil.id, name: typed })}
        onClose={back}
      />
    );
  if (asked === 'remove')
    return (
      <Question
        title={text.removeTitle(name)}
        submit={text.remove}
        isGrave
        ask={() => act({ action: 'remove-pupil', pupil: pupil.id })}
        onClose={back}
      >
        <p>{text.removeLead}</p>
      </Question>
    );
  return (
    <Dialog title={name} onClose={onClose}>
      {hasCode ? <PupilCard taught={taught} pupil={pupil} /> : <p>{text.cardElsewhere}</p>}
      <div class="menu">
        {hasCode && (
          <PrintButton label={text.printCard}>
            <CardSheets taught={taught} pupils={[pupil]} />
          </PrintButton>
        )}
        <Button label={text.replace} onClick={() => setAsked('replace')} />
        <Button label={text.rename} onClick={() => setAsked('rename')} />
        <Button label={text.remove} onClick={() => setAsked('remove')} />
        <Button label={words.close} look="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
