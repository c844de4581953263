import { useEffect } from 'preact/hooks';
import { messages } from '../messages';
import { deviceHall } from '../storage/device-hall';
import { useObserved } from '../ui/observable';
import { type Entry, fetchEntries, type Period } from './api';
import { EmptyHall, EntryRow } from './entry-row';
import { NoAnswer, useAnswer } from './use-answer';

const PAGE_SIZE = 50;

/** `page` counts from 1. */
export function SharedList({ period, page }: { period: Period; page: number }) {
  const own = useObserved(deviceHall).runs.flatMap(({ shared }) => shared ?? []);
  const offset = (page - 1) * PAGE_SIZE;
  // A run that arrives while the list is open brings it up to date.
  const key = [period, page, ...own.map(({ streak }) => streak)].join();
  const { answer, retry } = useAnswer(() => fetchEntries(period, offset, PAGE_SIZE), key);
  const lastPage =
    answer?.kind === 'done' && Math.max(Math.ceil(answer.value.total / PAGE_SIZE), 1);
  const isPastTheEnd = lastPage && page > lastPage;
  useEffect(
    () => void (isPastTheEnd && location.replace(`#/hall/${period}/${lastPage}`)),
    [isPastTheEnd],
  );
  if (isPastTheEnd) return null;
  if (answer?.kind !== 'done') return <NoAnswer answer={answer} retry={retry} />;

  const { entries, total } = answer.value;
  if (entries.length === 0)
    return <EmptyHall text={period === 'all' ? undefined : messages.hall.emptySince[period]} />;
  const isOwn = (entry: Entry) =>
    own.some(({ id, name }) => id === entry.id && name === entry.name);
  const words = messages.hall;
  return (
    <>
      <ol class="entries">
        {entries.map((entry) => (
          <EntryRow key={entry.id} {...entry} href={`#/watch/${entry.id}`} own={isOwn(entry)} />
        ))}
      </ol>
      {total > PAGE_SIZE && (
        <p class="actions spread pages">
          <span>{page > 1 && <a href={`#/hall/${period}/${page - 1}`}>{words.previous}</a>}</span>
          <span class="aside">{words.range(offset + 1, offset + entries.length, total)}</span>
          <span>
            {offset + entries.length < total && (
              <a href={`#/hall/${period}/${page + 1}`}>{words.next}</a>
            )}
          </span>
        </p>
      )}
    </>
  );
}
