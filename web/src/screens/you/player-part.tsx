import { useObserved } from '../../base/observable';
import { account } from '../../data/player/account';
import { route } from '../../data/route';
import { ClassDoor } from '../class/class-part';
import { DevicesPanel } from '../devices/devices-panel';
import { JoinDialog } from '../devices/join-dialog';
import { PupilPlayer } from '../pupil/pupil-player';
import { SyncPanel } from '../sync/sync-panel';
import { HouseholdPanel } from './household-panel';
import { WhoIAm } from './who-i-am';

export function PlayerPart() {
  if (useObserved(account)?.pupil)
    return (
      <div class="player-part">
        <PupilPlayer />
        <HouseholdPanel />
        {route.value[1] === 'join' && <JoinDialog code={route.value[2]} />}
      </div>
    );
  return (
    <div class="player-part">
      <WhoIAm />
      <SyncPanel />
      <DevicesPanel>
        <HouseholdPanel />
      </DevicesPanel>
      <ClassDoor />
    </div>
  );
}
