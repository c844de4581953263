// The work that is set for this owner, and how far they have got with it. It needs no server.
import { Observable } from '../../base/observable';
import { ownDocuments } from '../documents/bundle';
import { COLLECTIONS } from '../documents/registry';
import { type Enrolment, ownEnrolment } from '../documents/schoolwork';
import { canonical } from '../store/document';
import type { Report } from './class-api';
import { isDone, isFurther, reportOf } from './report';

export interface Homework extends Enrolment {
  report: Report;
}

/** There is none unless the owner is in a class. */
export const homework = new Observable<Homework | undefined>(undefined);

/** What the server holds, which may have come from a file that the teacher was handed. */
let handedIn: Report | undefined;

function reckon(): void {
  const enrolment = ownEnrolment();
  const now = enrolment && { ...enrolment, report: reportOf(enrolment.work, ownDocuments()) };
  for (const [id, known] of Object.entries(handedIn?.work ?? {}))
    if (now?.report.work[id] && isFurther(known, now.report.work[id])) now.report.work[id] = known;
  if (canonical(now) !== canonical(homework.value)) homework.set(now);
}

export function noteHandedIn(report: Report): void {
  handedIn = report;
  reckon();
}

/** In the order in which it was set. */
export const workLeft = (now?: Homework) =>
  now?.work.filter(({ id }) => !isDone(now.report.work[id])) ?? [];

/** Call it once the documents and the study are ready. */
export function followHomework(): void {
  // Play under way changes at every step, and no report is made of it.
  for (const collection of COLLECTIONS)
    if (collection.kind.owner === 'player' && !collection.kind.isUnderWay)
      collection.listen(reckon);
  reckon();
}
