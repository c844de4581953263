import { useEffect } from 'preact/hooks';
import { addDays, isDay, today } from '../../base/day';
import { claimAll } from '../../data/online/claims';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { fetchEntries, HALL_ADDRESS, type List, PERIODS } from '../../data/server/hall-api';
import { dayInWords, messages, words } from '../../messages/study';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { DeviceList } from './device-list';
import { Pager, SharedList } from './shared-list';

const TABS = ['daily', ...PERIODS, 'device'] as const;

/** An address that names no list gives way to the most recent one that has any entries. */
function usePresentList(wanted: boolean) {
  useEffect(() => {
    const { hash } = location;
    const isEmpty = async (list: List) => {
      const answer = await fetchEntries(list, 0);
      // A new season's list leads to the earlier ones.
      return (
        answer.kind === 'done' && !answer.value.total && !(list === 'all' && answer.value.seasons)
      );
    };
    if (wanted)
      void Promise.all([today(), ...PERIODS].map(isEmpty)).then((empty) => {
        // The address changes a moment before this screen is told that it has been left.
        if (location.hash === hash)
          location.replace(to('hall', TABS[empty.indexOf(false)] ?? 'daily'));
      });
  }, [wanted && location.hash]);
}

export function HallScreen() {
  const [, named, pages = ''] = useRoute();
  // The study claims what a guest held, but the Hall opens without it.
  useEffect(() => void claimAll(), []);
  const season = /^[1-9]\d{0,5}$/.test(named ?? '') && named;
  const tab = !HALL_ADDRESS
    ? 'device'
    : isDay(named)
      ? 'daily'
      : TABS.find((name) => name === (season ? 'all' : named));
  const day = isDay(named) ? named : today();
  usePresentList(!tab);
  const text = words.hall;
  return (
    <Page name="hall" title={messages.screens.hall}>
      <p class="lead">
        {tab === 'device' ? text.deviceLead : tab === 'daily' ? text.dailyLead : text.lead}
      </p>
      {HALL_ADDRESS && (
        <Tabs
          label={text.listsLabel}
          names={TABS}
          shown={tab}
          labelOf={(name) => text.lists[name]}
          hrefOf={(name) => to('hall', name)}
        />
      )}
      {tab === 'daily' && (
        <Pager
          title={dayInWords(day)}
          previous={[addDays(day, -1), text.dayBefore]}
          next={day < today() && [addDays(day, 1), text.dayAfter]}
        />
      )}
      {tab === 'device' ? (
        <DeviceList />
      ) : (
        tab && (
          <SharedList
            key={named}
            list={tab === 'daily' ? day : season || tab}
            pages={/^[1-9]\d{0,2}$/.test(pages) ? Number(pages) : 1}
          />
        )
      )}
    </Page>
  );
}
