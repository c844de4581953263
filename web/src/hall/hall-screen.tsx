import { useEffect } from 'preact/hooks';
import { messages } from '../messages';
import { addDays, dayInWords, isDay, today } from '../ui/day';
import { Icon } from '../ui/icon';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { fetchEntries, HALL_ADDRESS, type List, PERIODS } from './api';
import { DeviceList } from './device-list';
import { SharedList } from './shared-list';

const TABS = ['daily', ...PERIODS, 'device'] as const;

/** An address that names no list gives way to the most recent one that has any entries. */
function usePresentList(wanted: boolean) {
  useEffect(() => {
    let waiting = wanted;
    const isEmpty = async (list: List) => {
      const answer = await fetchEntries(list, 0);
      return answer.kind === 'done' && answer.value.total === 0;
    };
    if (wanted)
      void Promise.all([today(), ...PERIODS].map(isEmpty)).then((empty) => {
        if (waiting) location.replace(`#/hall/${TABS[empty.indexOf(false)] ?? 'daily'}`);
      });
    return () => {
      waiting = false;
    };
  }, [wanted]);
}

function Days({ day }: { day: string }) {
  const words = messages.hall;
  const link = (count: number, icon: 'previous' | 'next', label: string) => (
    <a class="icon-button" href={`#/hall/${addDays(day, count)}`} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
  return (
    <p class="days">
      {link(-1, 'previous', words.dayBefore)}
      <b>{dayInWords(day)}</b>
      {day < today() && link(1, 'next', words.dayAfter)}
    </p>
  );
}

export function HallScreen() {
  const [, named, pages = ''] = useObserved(route);
  const tab = !HALL_ADDRESS
    ? 'device'
    : isDay(named)
      ? 'daily'
      : TABS.find((name) => name === named);
  const day = isDay(named) ? named : today();
  usePresentList(!tab);
  const words = messages.hall;
  return (
    <main class="page hall">
      <h1 tabIndex={-1}>{messages.screens.hall}</h1>
      <p class="lead">
        {tab === 'device' ? words.deviceLead : tab === 'daily' ? words.dailyLead : words.lead}
      </p>
      {HALL_ADDRESS && (
        <nav class="tabs" aria-label={words.listsLabel}>
          {TABS.map((name) => (
            <a key={name} href={`#/hall/${name}`} aria-current={name === tab ? 'page' : undefined}>
              {words.lists[name]}
            </a>
          ))}
        </nav>
      )}
      {tab === 'daily' && <Days day={day} />}
      {tab === 'device' ? (
        <DeviceList />
      ) : (
        tab && (
          <SharedList
            key={named}
            list={tab === 'daily' ? day : tab}
            pages={/^[1-9]\d{0,2}$/.test(pages) ? Number(pages) : 1}
          />
        )
      )}
    </main>
  );
}
