import { messages } from '../messages';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { HALL_ADDRESS } from './api';
import { DeviceList } from './device-list';
import { SharedList } from './shared-list';

const LISTS = ['all', 'week', 'day', 'device'] as const;

export function HallScreen() {
  const [, named, page = ''] = useObserved(route);
  const list = HALL_ADDRESS ? (LISTS.find((name) => name === named) ?? 'all') : 'device';
  const words = messages.hall;
  return (
    <main class="page hall">
      <h1 tabIndex={-1}>{messages.screens.hall}</h1>
      <p class="lead">{list === 'device' ? words.deviceLead : words.lead}</p>
      {HALL_ADDRESS && (
        <nav class="tabs" aria-label={words.listsLabel}>
          {LISTS.map((name) => (
            <a key={name} href={`#/hall/${name}`} aria-current={name === list ? 'page' : undefined}>
              {words.lists[name]}
            </a>
          ))}
        </nav>
      )}
      {list === 'device' ? (
        <DeviceList />
      ) : (
        <SharedList period={list} page={/^[1-9]\d{0,6}$/.test(page) ? Number(page) : 1} />
      )}
    </main>
  );
}
