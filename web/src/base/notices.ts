import { Observable } from './observable';

/** Things that the player should know, shown above every screen until dismissed. */
export type Notice =
  | 'runNotKept'
  | 'runEnded'
  | 'notKept'
  | 'playerNotKept'
  | 'nameRefused'
  | 'otherPlayer'
  | 'damaged'
  | 'newer'
  | 'localLink'
  | 'noWorker'
  | 'noMaster'
  | 'noLanguage'
  | 'fileKeepsNothing'
  | 'fileMayForget'
  | 'fileIsNew'
  | 'update';

export const notices = new Observable<readonly Notice[]>([]);

const raised = new Set<Notice>();

/** A notice that was dismissed stays away until its cause has cleared and come back. */
export function raiseNotice(notice: Notice): void {
  if (raised.has(notice)) return;
  raised.add(notice);
  notices.set([...notices.value, notice]);
}

/** Whether its cause still holds, even if it has been dismissed. */
export const isRaised = (notice: Notice) => raised.has(notice);

export function dismissNotice(notice: Notice): void {
  notices.set(notices.value.filter((other) => other !== notice));
}

export function clearNotice(notice: Notice): void {
  if (raised.delete(notice)) dismissNotice(notice);
}

/** Why someone is waiting for the player. The tab's title and the navigation say so. */
export type Call = 'yourTurn' | 'challenged';
export const awaited = new Observable<Call | undefined>(undefined);
