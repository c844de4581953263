import { reviews } from '../../data/documents/reviews';
import { enrolments, mistakeCounts, ownEnrolment } from '../../data/documents/schoolwork';
import { TRAITS } from '../../terms';
import { recentGames } from '../review/recent-games';
import { WEAKNESSES } from '../review/weaknesses';

/** A game is counted once, by whichever device reviews it first. */
function countReviewed(): void {
  if (!ownEnrolment()) return;
  for (const { id, line, mistakes } of recentGames()) {
    if (!mistakes || !TRAITS[line.rules].captures || mistakeCounts.value.has(id)) continue;
    const counts = WEAKNESSES.map(
      ({ name, reasons }) =>
        [name, mistakes.filter(({ reason }) => reasons.includes(reason)).length] as const,
    ).filter(([, count]) => count > 0);
    if (counts.length > 0) mistakeCounts.change(id, () => Object.fromEntries(counts));
  }
}

/** Counts a pupil's mistakes by kind, for their report, as games are reviewed. */
export function countMistakes(): void {
  for (const source of [reviews, enrolments]) source.listen(countReviewed);
  countReviewed();
}
