// The grid, for a spreadsheet.
import { unparse } from 'papaparse';
import { shownName, type TeachersClass, type Work } from '../../data/school/class-api';
import { isDone } from '../../data/school/report';
import { words } from '../../messages/study';
import { titleOfWork } from '../pupil/work';
import { nameOfCommonestMistake } from './tallies';

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet takes these for a formula, a number, a truth or a date, unless an apostrophe leads. */
const NOT_TEXT =
  /^\P{L}|^(true|false|vrai|faux)$|^(jan|f[eé][bv]|ma[riy]|a[pv]r|ju|aug|ao[uû]|sep|oct|nov|d[eé]c)\p{L}*\.?[ /-]\d/iu;

/** Only a pupil's report tells how much there is to do in a collection. */
function sizeOf(work: Work): number | undefined {
  if (work.kind === 'path') return work.steps.length;
  if (work.kind === 'puzzles') return work.count;
  return work.kind === 'animal' ? 1 : undefined;
}

/** Each piece of work has two columns of numbers, as a spreadsheet would take "3/5" for a date. */
export function csvOf({ pupils, work }: TeachersClass): string {
  const text = words.teacher.csv;
  const headings = [
    words.teacher.pupil,
    text.finished,
    ...work.flatMap((one) => [text.done(titleOfWork(one)), text.of(titleOfWork(one))]),
    words.teacher.commonest,
  ];
  const sizes = work.map(sizeOf);
  const rows = pupils.map((pupil) => {
    const progress = work.map(({ id }) => pupil.report.work[id]);
    return [
      shownName(pupil),
      progress.filter(isDone).length,
      ...progress.flatMap((one, index) => [one?.done ?? 0, one?.of || sizes[index] || '']),
      nameOfCommonestMistake(pupil),
    ];
  });
  const table = unparse([headings, ...rows], {
    delimiter: text.separator,
    escapeFormulae: NOT_TEXT,
  });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}
