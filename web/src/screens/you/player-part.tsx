import { DevicesPanel } from '../devices/devices-panel';
import { SyncPanel } from '../sync/sync-panel';
import { HouseholdPanel } from './household-panel';
import { WhoIAm } from './who-i-am';

export function PlayerPart() {
  return (
    <div class="player-part">
      <WhoIAm />
      <SyncPanel />
      <DevicesPanel>
        <HouseholdPanel />
      </DevicesPanel>
    </div>
  );
}
