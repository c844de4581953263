import { messages } from '../messages';
import { DeviceList } from './device-list';

export function HallScreen() {
  return (
    <main class="page hall">
      <h1 tabIndex={-1}>{messages.screens.hall}</h1>
      <p class="lead">{messages.hall.deviceLead}</p>
      <DeviceList />
    </main>
  );
}
