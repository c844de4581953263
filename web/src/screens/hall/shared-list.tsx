import { useRef } from 'preact/hooks';
import { isDay } from '../../base/day';
import { useObserved } from '../../base/observable';
import { deviceHall } from '../../data/documents/device-hall';
import { account } from '../../data/player/account';
import { to } from '../../data/routes';
import { type Entry, fetchEntries, type List } from '../../data/server/hall-api';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { IconLink } from '../../ui/icon';
import { useRemembered } from '../../ui/place';
import { EmptyHall, EntryRow } from './entry-row';
import { watchAddress } from './sharing';
import { NoAnswer, useAnswer } from './use-answer';

const PAGE_SIZE = 50;

/** Each name's best run, with its others. A lasting player's stand apart from any namesake's. */
function byName(entries: Entry[]): [Entry, ...Entry[]][] {
  const groups = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of entries) {
    const whose = `${entry.player} ${entry.name}`;
    const group = groups.get(whose);
    if (group) group.push(entry);
    else groups.set(whose, [entry]);
  }
  return [...groups.values()];
}

/** A list's name in an address, and its label. */
type Neighbour = false | [list: string | number, label: string];

const link = (icon: 'previous' | 'next', page: Neighbour) =>
  page && <IconLink icon={icon} label={page[1]} href={to('hall', page[0])} />;

/** Goes from day to day, or from season to season. */
export function Pager(props: { title: string; previous: Neighbour; next: Neighbour }) {
  return (
    <p class="days">
      {link('previous', props.previous)}
      <b>{props.title}</b>
      {link('next', props.next)}
    </p>
  );
}

function Empty({ list }: { list: List }) {
  const text = words.hall;
  if (isDay(list)) return <EmptyHall text={text.noDailyRuns} href={to('daily')} />;
  return <EmptyHall text={list === 'day' || list === 'week' ? text.emptySince[list] : undefined} />;
}

/** The list grows by a page at a time, so that a name is never split between two. */
export function SharedList({ list, pages }: { list: List; pages: number }) {
  const runs = useObserved(deviceHall).filter(({ shared, removed }) => shared && !removed);
  const [count, setCount] = useRemembered('shown', pages * PAGE_SIZE);
  // A run that arrives while the list is open brings it up to date.
  const key = [
    list,
    count,
    ...runs.map(({ shared }) => `${shared?.streak} ${shared?.player}`),
  ].join();
  const { answer, retry } = useAnswer(() => fetchEntries(list, count), key);
  const shown = useRef(answer);
  shown.current = answer ?? shown.current;
  if (shown.current?.kind !== 'done') return <NoAnswer answer={answer} retry={retry} />;

  const { entries, total, closes, seasons } = shown.current.value;
  const text = words.hall;
  const season = Number(list) || (list === 'all' && seasons);
  const pager = seasons && season && (
    <Pager
      title={text.season(season)}
      previous={season > 1 && [season - 1, text.season(season - 1)]}
      next={season < seasons && [season + 1, text.season(season + 1)]}
    />
  );
  if (entries.length === 0)
    return (
      <>
        {pager}
        <Empty list={list} />
      </>
    );
  const isSecret = closes !== undefined && Date.now() < Date.parse(closes);
  const ownRun = (entry: Entry) =>
    runs.find(
      ({ name, shared }) => shared?.id === entry.id && [name, shared.name].includes(entry.name),
    );
  const isOwn = (entry: Entry) =>
    entry.player ? entry.player === account.value?.id : Boolean(ownRun(entry));
  function hrefOf(entry: Entry) {
    const own = ownRun(entry);
    return isSecret ? own && watchAddress(own) : to('watch', entry.id);
  }
  return (
    <>
      {pager}
      <ol class="column entries">
        {byName(entries).map(([best, ...others]) => (
          <EntryRow key={best.id} {...best} href={hrefOf(best)} own={[best, ...others].some(isOwn)}>
            {others.length > 0 && (
              <details>
                <summary class="aside">{text.otherRuns(others.length)}</summary>
                <ol>
                  {others.map((other) => (
                    <EntryRow
                      key={other.id}
                      {...other}
                      name=""
                      bot={false}
                      href={hrefOf(other)}
                      own={isOwn(other)}
                    />
                  ))}
                </ol>
              </details>
            )}
          </EntryRow>
        ))}
      </ol>
      {total > PAGE_SIZE && (
        <p class="actions spread pages">
          <span class="aside">{text.range(1, entries.length, total)}</span>
          {entries.length < total && (
            <Button label={text.more} onClick={() => setCount(count + PAGE_SIZE)} />
          )}
        </p>
      )}
      {isSecret && <p class="aside pages">{text.secret}</p>}
    </>
  );
}
