// A signed-in pupil's page keeps in touch with the class, whatever is on screen. That marks the pupil as
// present, brings the set work, hands in what has been done, and finds the pupil's place in a tournament.
import { Observable } from '../../base/observable';
import { puzzleEvents } from '../documents/progress';
import { enrolments, ownEnrolment } from '../documents/schoolwork';
import type { ClubSeat } from '../documents/seats';
import { keepPublished } from '../online/publishing';
import { changePlace, claimPlace, followRound, placeIn } from '../online/seating';
import { account, changeAccount, isPupil, ownKeyIfAny } from '../player/account';
import { route } from '../route';
import type { Answer } from '../server/ask-server';
import { isMissing } from '../server/online-api';
import { syncState } from '../sync/schedule';
import {
  fetchClass,
  type PupilsClass,
  sendReport,
  shownName,
  type TeachersClass,
  type Work,
} from './class-api';
import { homework, noteHandedIn } from './homework';
import { isAhead } from './report';

/** Well within the time for which the server counts a pupil as present. */
const POLL_MS = 10_000;
const GATHER_MS = 1000;

interface Attendance {
  /** As the server last gave it. */
  latest?: PupilsClass;
  isUnreachable?: boolean;
}

export const attendance = new Observable<Attendance>({});

/** Whether it is in a class's tournament: as the teacher, who alone organises with no token, or as a pupil. */
export const isOfClass = ({ id, organises, token }: ClubSeat) =>
  (organises && !token) || id === attendance.value.latest?.tournament;

/**
 * Any clock may be years wrong, the server's too, but a pupil's attempts are always in order. So
 * puzzles count if they follow the last attempt before the work came. Only sync can tell which that is.
 */
function startOfNewPuzzles(): number | undefined {
  if (!syncState.value?.at) return undefined;
  const attempts = [...puzzleEvents.value.values()];
  return 1 + attempts.reduce((time, events) => Math.max(time, events.at(-1)?.at ?? 0), 0);
}

/** Work on puzzles is left out until its start is known, as a count that is too high cannot be taken back. */
function withStarts(set: Work[], known: Record<string, number> = {}) {
  const since: Record<string, number> = {};
  const work = set.filter(({ id, kind }) => {
    if (kind !== 'puzzles') return true;
    const start = known[id] ?? startOfNewPuzzles();
    if (start !== undefined) since[id] = start;
    return start !== undefined;
  });
  return { work, since };
}

function keep({ id, name, work, you }: PupilsClass): void {
  const pupil = { id: you.id, name: shownName(you) };
  enrolments.change('', (old) => ({ class: { id, name }, pupil, ...withStarts(work, old?.since) }));
  if (pupil.name !== account.value?.pupil?.name)
    changeAccount((now) => now && { ...now, pupil: { class: id, name: pupil.name } });
}

function takeIn(answer: Answer<TeachersClass | PupilsClass>): PupilsClass | undefined {
  const latest = answer.kind === 'done' && answer.value.role === 'pupil' && answer.value;
  if (!latest || latest.you.id !== account.value?.id) {
    attendance.set({ ...attendance.value, isUnreachable: true });
    return undefined;
  }
  keep(latest);
  noteHandedIn(latest.you.report);
  attendance.set({ latest });
  return latest;
}

const fetched = new Set<string>();

/** Once a visit, so that the work goes home as the teacher last published it, opened or not. */
async function fetchCollections(work: Work[]): Promise<void> {
  for (const one of work) {
    if (one.kind !== 'collection' || fetched.has(one.id)) continue;
    const answer = await keepPublished(one.collection);
    if (answer.kind === 'done' || isMissing(answer)) fetched.add(one.id);
  }
}

/** From then on, the watcher of online games follows the rounds. */
async function findPlace(id: string): Promise<void> {
  if (!placeIn(id)) await claimPlace({ id, token: '' });
  // The place may have come by sync, from another day or from a device with another clock.
  changePlace(id, { seenAt: Date.now() });
  const place = placeIn(id);
  if (place) await followRound(place);
}

async function exchange(): Promise<boolean> {
  const id = ownKeyIfAny() && account.value?.pupil?.class;
  const known = attendance.value.latest?.tournament;
  const latest = id && takeIn(await fetchClass(id));
  if (!latest) return false;
  if (latest.tournament && latest.tournament !== known) void findPlace(latest.tournament);
  await fetchCollections(latest.work);
  const report = homework.value?.report;
  if (!report || !isAhead(report, latest.you.report)) return true;
  return takeIn(await sendReport(id, report)) !== undefined;
}

let queue = Promise.resolve(true);
let waiting = 0;

/** Gives whether the server has the latest report. One at a time, so that no old answer comes last. */
export function attend(): Promise<boolean> {
  waiting++;
  queue = queue.then(exchange).finally(() => waiting--);
  return queue;
}

export function startAttending(): void {
  let gathering: number | undefined;
  // Whoever is typing a card is not the last pupil.
  const isHere = () => isPupil() && !document.hidden && route.value[1] !== 'card';
  const attendIfHere = () => void (isHere() && waiting < 2 && attend());
  homework.listen(() => {
    const [own, held] = [homework.value?.report, attendance.value.latest?.you.report];
    clearTimeout(gathering);
    if (own && held && isAhead(own, held)) gathering = setTimeout(attendIfHere, GATHER_MS);
  });
  syncState.listen(() => {
    const { latest } = attendance.value;
    const isLeftOut = ({ id }: Work) => !ownEnrolment()?.work.some((one) => one.id === id);
    if (isPupil() && syncState.value?.phase === 'done' && latest?.work.some(isLeftOut))
      keep(latest);
  });
  setInterval(attendIfHere, POLL_MS);
  addEventListener('online', attendIfHere);
  document.addEventListener('visibilitychange', attendIfHere);
  attendIfHere();
}
