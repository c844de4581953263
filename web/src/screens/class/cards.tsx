// A pupil's card, on the screen and on paper.
import { addressOf, isAddressLocal, typedAddress } from '../../base/address';
import { codeOf } from '../../data/documents/class-cards';
import { to } from '../../data/routes';
import { type Pupil, shownName, type TeachersClass } from '../../data/school/class-api';
import { inPages, Sheet } from '../../game/print/printing';
import { words } from '../../messages/study';
import { QrCode } from '../../ui/shared-link';

const CARDS_ON_SHEET = 8;

/** A longer name is set smaller. */
const SHORT_NAME = 30;

/** Nothing shows unless this device has the code. Away from any network, there is no address to give. */
export function PupilCard({ taught, pupil }: { taught: TeachersClass; pupil: Pupil }) {
  const text = words.teacher.card;
  const code = codeOf(taught.id, pupil);
  const name = shownName(pupil);
  const hasAddress = !isAddressLocal();
  if (!code) return null;
  return (
    <div class="pupil-card">
      <div class="card-holder">
        <b dir="auto" class={name.length > SHORT_NAME ? 'long' : undefined}>
          {name}
        </b>
        <p dir="auto">{taught.name}</p>
      </div>
      {hasAddress && <QrCode text={addressOf(to('you', 'card', code.replaceAll(' ', '')))} />}
      <div class="card-way">
        <p>{hasAddress ? text.scanOrOpen : text.openShown}</p>
        {hasAddress && <p class="card-address">{typedAddress()}</p>}
        <p>{text.andType}</p>
        <p class="card-code" translate={false}>
          {code}
        </p>
      </div>
      <p class="card-notice">{text.notice}</p>
    </div>
  );
}

export function CardSheets({ taught, pupils }: { taught: TeachersClass; pupils: Pupil[] }) {
  return (
    <>
      {inPages(pupils, CARDS_ON_SHEET).map((page, index) => (
        <Sheet key={index} class="card-sheet">
          {page.map((pupil) => (
            <PupilCard key={pupil.id} taught={taught} pupil={pupil} />
          ))}
        </Sheet>
      ))}
    </>
  );
}
