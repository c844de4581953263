// What the pupils' reports add up to.
import type { Pupil, Work } from '../../data/school/class-api';
import { isDone } from '../../data/school/report';
import { words } from '../../messages/study';
import { WEAKNESSES } from '../review/weaknesses';

export const whoFinished = (pupils: Pupil[], { id }: Work) =>
  pupils.filter(({ report }) => isDone(report.work[id]));

/** Of mistakes that are made equally often, it is the one that more pupils make. */
export function commonestMistake(pupils: Pupil[]) {
  return WEAKNESSES.map((weakness) => {
    const counts = pupils.map(({ report }) => report.mistakes[weakness.name] ?? 0);
    const times = counts.reduce((sum, count) => sum + count, 0);
    return { ...weakness, times, pupils: counts.filter(Boolean).length };
  })
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times || b.pupils - a.pupils)[0];
}

export function nameOfCommonestMistake(pupil: Pupil): string {
  const mistake = commonestMistake([pupil]);
  return mistake ? words.mistakes.weaknesses[mistake.name] : '';
}
