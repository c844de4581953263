import { useObserved } from '../../base/observable';
import { ownerName, playerName } from '../../data/player/account';
import { to } from '../../data/routes';
import { OWNER } from '../../data/store/owners';
import { Avatar } from '../../game/player/avatar';
import { words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { StudyIcon } from '../../ui/study-icons';

/** It stands in place of the name, sync and devices, which for a pupil follow from the card. */
export function PupilPlayer() {
  const text = words.pupil;
  const name = useObserved(ownerName);
  return (
    <section class="column tile who-i-am">
      <div class="row">
        <Avatar owner={OWNER} name={name} />
        <h2 dir="auto">{name}</h2>
      </div>
      <p class="aside">{text.alias(useObserved(playerName))}</p>
      <ActionRow icon={<StudyIcon name="key" />} label={text.otherCard} href={to('you', 'card')} />
    </section>
  );
}
