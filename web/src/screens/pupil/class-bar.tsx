// What the class has to say to a pupil, on any screen: a game has begun, or a piece of work is done.
import { useEffect, useRef, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { seats } from '../../data/documents/seats';
import { isOpen, isOwn } from '../../data/online/seating';
import { route, useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { attendance } from '../../data/school/attendance';
import { homework, workLeft } from '../../data/school/homework';
import { isDone } from '../../data/school/report';
import { soundOfCall } from '../../game/board/sound';
import { refreshGames, summaries } from '../../game/remote/watcher';
import { messages, words } from '../../messages/study';
import { IconButton } from '../../ui/icon';
import { addressOfWork } from './work';

const isAtClass = ([screen, part]: string[]) => screen === 'you' && part === 'class';

/** The pupil's game in the class's tournament, while it is being played. It calls once for each. */
function useGameDue(): string | undefined {
  const club = useObserved(attendance).latest?.tournament;
  const seat = useObserved(seats).games.find(
    (one) => club && one.club === club && isOwn(one) && isOpen(one),
  );
  useEffect(() => void (seat && refreshGames([seat])), [seat?.id]);
  const id = useObserved(summaries)[seat?.id ?? '']?.stage === 'playing' ? seat?.id : undefined;
  useEffect(() => {
    if (!id || route.value[1] === id) return;
    soundOfCall();
    if (isAtClass(route.value)) location.assign(to('online', id));
  }, [id]);
  return id;
}

/** From the moment when work is finished, until the pupil goes elsewhere. */
function useJustDone(): [boolean, () => void] {
  const set = useObserved(homework);
  const [doneAt, setDoneAt] = useState<string>();
  const left = useRef<string[]>([]);
  const place = useRoute().join('/');
  useEffect(() => {
    // Elsewhere, only sync or an import can have finished it.
    const isAtWork = document.querySelector('.table') !== null;
    if (isAtWork && left.current.some((id) => isDone(set?.report.work[id]))) setDoneAt(place);
    left.current = workLeft(set).map(({ id }) => id);
  }, [set]);
  const dismiss = () => setDoneAt(undefined);
  useEffect(() => void (doneAt !== place && dismiss()), [place]);
  return [doneAt === place, dismiss];
}

export function ClassBar() {
  const text = words.pupil;
  const game = useGameDue();
  const [isJustDone, dismiss] = useJustDone();
  const [, shown] = useRoute();
  if (game && shown !== game && shown !== 'card')
    return (
      <div class="row search-bar found class-bar" role="alert">
        <a class="row" href={to('online', game)}>
          <span>{text.tournament}</span> <b>{words.club.toGame}</b>
        </a>
      </div>
    );
  if (!isJustDone) return null;
  const [next] = workLeft(homework.value);
  return (
    <div class="row search-bar found class-bar" role="status">
      <a class="row" href={next ? addressOfWork(next) : to('you', 'class')}>
        <span>{next ? text.pieceDone : text.allDone}</span>{' '}
        <b>{next ? text.nextPiece : text.yourWork}</b>
      </a>
      <IconButton icon="close" label={messages.dismiss} onClick={dismiss} />
    </div>
  );
}
