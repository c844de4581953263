// Finds the pupils in a class list's rows. Nothing that has a letter is dropped unseen: a line that is
// not taken for a pupil comes with the reason, so that the teacher can take it after all.
import type { ListSheet } from './class-list-file';
import { isCaption, isNameHeading, NAME_PARTS, namePartOf } from './class-list-headings';

/** Headings are looked for in this many lines from the top. */
const HEADING_LINES = 15;

/** Columns further right are not read. One line may hold the names of a whole class. */
const MAX_COLUMNS = 200;

/** It is far more than a name may have, so a name that is cut here is still refused as too long. */
const MAX_CELL_LENGTH = 500;

/** A column that repeats one word holds no names, unless it is as short as a family. */
const FEW = 5;

interface Row {
  /** Counted from 1, as a spreadsheet does. */
  line: number;
  cells: string[];
}

/** Where the names are. */
export interface Layout {
  /** In the order in which their cells are joined. */
  columns: number[];
  /** Each cell is a pupil, as when two halves of a list stand side by side. */
  apart: boolean;
}

export interface ListTable {
  name: string;
  /** Those above the headings. */
  titles: Row[];
  hasHeadings: boolean;
  body: Row[];
  /** The columns that could hold names. */
  columns: { index: number; heading: string; samples: string[] }[];
  layout: Layout;
  /** If not, the layout is a guess, and the teacher must be asked. */
  isSure: boolean;
}

/** Why a line is not taken. */
export type Omission = 'caption' | 'noName';

/** Why a line that is taken deserves a second look. */
export type Doubt = 'mayBeTitle' | 'unlikeOthers' | 'oddSigns';

export interface ListEntry {
  line: number;
  name: string;
  omission?: Omission;
  doubt?: Doubt;
}

const NUMBERING = /^(n[°o]\.? ?)?\d{1,3}( ?[.)\-–:/°]+ ?| )(?=\p{L})/iu;
const BULLET = /^[-–—*•·▪◦] ?(?=\p{L})/u;
const NUMBER = /^\d+[.)]?$/;
const ODD_SIGN = /[^\p{L}\p{M}\p{N} .'’‘()-]|Ã\P{Lu}/u;
/** A sex, or a yes or no. */
const CODE =
  /^(\p{L}|male|female|boy|girl|gar[cç]on|fille|masculin|f[eé]minin|lahy|vavy|yes|no|oui|non|true|false)$/iu;

const hasLetter = (text: string) => /\p{L}/u.test(text);
const isMost = <Item>(items: Item[], test: (item: Item) => boolean) =>
  2 * items.filter(test).length > items.length;

/** Pasted text brings odd spaces, ligatures and unseen marks of direction. */
const tidyCell = (cell: string) =>
  cell
    .slice(0, MAX_CELL_LENGTH)
    .normalize('NFKC')
    .replace(/[\p{Bidi_Control}\u200b\u00ad]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

const nameIn = (cell: string) =>
  cell
    .replace(NUMBERING, '')
    .replace(BULLET, '')
    // A spreadsheet's mark that a cell is text.
    .replace(/^'(?=[=+\-@\d])/, '')
    .replace(/ ?[,;]$/, '')
    // The full stop after an initial stays.
    .replace(/(\p{L}{3})\.$/u, '$1');

const cellsIn = (rows: Row[], column: number) =>
  rows.map(({ cells }) => cells[column] ?? '').filter(Boolean);

const looksLikeName = (cell: string) =>
  hasLetter(cell) && !CODE.test(cell) && !/\d{2}|@/.test(nameIn(cell));

/** Of the rows that name a column of names, it is the one with most words: "Pupils: 32" is not. */
function findHeadings(rows: Row[]): Row | undefined {
  const wordsIn = ({ cells }: Row) => cells.filter(hasLetter).length;
  return rows
    .slice(0, HEADING_LINES)
    .filter(({ cells }) => cells.some(isNameHeading))
    .sort((a, b) => wordsIn(b) - wordsIn(a))[0];
}

/** Gives nothing if two columns claim the same part of a name. */
function columnsByHeading(headings: string[], named: number[], body: Row[]): number[] | undefined {
  const holding = (part: string) =>
    named.filter((column) => namePartOf(headings[column] ?? '') === part);
  if (['whole', ...NAME_PARTS].some((part) => holding(part).length > 1)) return undefined;
  const parts = NAME_PARTS.flatMap(holding);
  if (holding('whole').length > 0) return parts.length > 1 ? parts : holding('whole');
  // "Name" may stand beside "First name" as the whole name, or as the rest of it.
  const holdsAll = (column: number) =>
    isMost(body, ({ cells }) => parts.every((part) => cells[column]?.includes(cells[part] ?? '')));
  const whole = parts.find(holdsAll);
  return whole === undefined ? parts : [whole];
}

export function tableOf({ name, rows: raw }: ListSheet): ListTable {
  const rows = raw
    .map((cells, index) => ({ line: index + 1, cells }))
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ line, cells }) => ({ line, cells: cells.slice(0, MAX_COLUMNS).map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
  const headingRow = findHeadings(rows);
  const headings = headingRow?.cells ?? [];
  const top = headingRow ? rows.indexOf(headingRow) : -1;
  const body = rows.slice(top + 1);
  const proper = body.filter(({ cells }) => !isCaption(cells.find(Boolean) ?? ''));
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const worded = [...Array(width).keys()].filter((column) => cellsIn(body, column).some(hasLetter));
  const named = worded.filter((column) => isNameHeading(headings[column] ?? ''));
  const likely = worded.filter((column) => {
    const cells = cellsIn(proper, column);
    return isMost(cells, looksLikeName) && (cells.length < FEW || new Set(cells).size > 1);
  });
  // Under the one heading "Name", the comma of "Rakoto, Jean" has split each name.
  const spills = headings.length === 1 && likely.length > 1;
  const byHeading = named.length > 0 && !spills && columnsByHeading(headings, named, proper);
  const guess = named.length > 0 && !spills ? named : likely.length > 0 ? likely : worded;
  return {
    name,
    titles: rows.slice(0, Math.max(0, top)),
    hasHeadings: top >= 0,
    body,
    columns: worded.map((index) => ({
      index,
      heading: headings[index] ?? '',
      samples: cellsIn(proper, index).slice(0, 3),
    })),
    layout: byHeading
      ? { columns: byHeading, apart: false }
      : { columns: guess, apart: guess.length > 1 && (named.length > 1 || body.length === 1) },
    // The column that its heading names may be empty, and the others are then no better for that.
    isSure: Boolean(byHeading) || worded.length === 0 || (top < 0 && guess.length === 1),
  };
}

const isNumbered = ({ cells }: Row) => {
  const first = cells.find(Boolean) ?? '';
  return NUMBER.test(first) || NUMBERING.test(first) || BULLET.test(first);
};

const wholeLine = ({ cells }: Row) => cells.filter(Boolean).join(' ');

const filledIn = ({ cells }: Row) => cells.filter(Boolean).length;

const hasDigit = (row: Row) => /\d/.test(wholeLine(row));

/** With no headings, the first line may still be a title: a gap follows it, or it alone has no figure. */
function isFirstSetOff(body: Row[]): boolean {
  const [first, ...rest] = body;
  if (!first || isNumbered(first)) return false;
  const [gapAfterFirst, ...laterGaps] = rest.map((row, at) => row.line - (body[at]?.line ?? 0) > 1);
  return (
    (gapAfterFirst === true && !isMost(laterGaps, Boolean)) ||
    (!hasDigit(first) && isMost(rest, hasDigit))
  );
}

/** Gives the function that judges a line, and the name found in it, against the rest of its list. */
function judgeOf({ hasHeadings, body }: ListTable) {
  const firstNumbered = isMost(body, isNumbered) ? body.find(isNumbered)?.line : undefined;
  const isWide = isMost(body, (row) => filledIn(row) > 2);
  const setOff = !hasHeadings && isFirstSetOff(body) && body[0];
  return (row: Row, name: string): Pick<ListEntry, 'omission' | 'doubt'> => {
    const isAboveList = !hasHeadings && row.line < (firstNumbered ?? 0);
    const isTotal = /^total/i.test(wholeLine(row));
    if (isAboveList || isTotal || isNameHeading(name) || isCaption(name))
      return { omission: 'caption' };
    if (!hasLetter(name)) return { omission: 'noName' };
    if (ODD_SIGN.test(name)) return { doubt: 'oddSigns' };
    if ((firstNumbered && !isNumbered(row)) || (isWide && filledIn(row) === 1))
      return { doubt: 'unlikeOthers' };
    // A namesake may have been given a digit at the end.
    return row === setOff || /\d(?!\)?$)/.test(name) ? { doubt: 'mayBeTitle' } : {};
  };
}

export function entriesOf(table: ListTable, { columns, apart }: Layout): ListEntry[] {
  const judge = judgeOf(table);
  // Where most names are written "Rakoto, Jean", the comma is no sign of two pupils.
  const hasCommas = isMost(cellsIn(table.body, columns[0] ?? 0), (cell) => cell.includes(','));
  const omitted = (row: Row, omission: Omission) => ({
    line: row.line,
    name: wholeLine(row),
    omission,
  });

  function entriesIn(row: Row, group: number[]): ListEntry[] {
    const parts = group.map((column) => nameIn(row.cells[column] ?? ''));
    const joined = parts.filter(Boolean).join(' ');
    const name = hasCommas ? joined.replace(/ ?, ?/g, ' ') : joined;
    if (/[\p{L}\p{N}]/u.test(name)) return [{ line: row.line, name, ...judge(row, name) }];
    const line = wholeLine(row);
    return apart || !hasLetter(line) ? [] : [omitted(row, isCaption(line) ? 'caption' : 'noName')];
  }

  const groups = apart ? columns.map((column) => [column]) : [columns];
  return [
    ...table.titles.map((row) => omitted(row, 'caption')),
    ...groups.flatMap((group) => table.body.flatMap((row) => entriesIn(row, group))),
  ];
}

/** The sheets that may be the class's list. One with headings outweighs a sheet of notes. */
export function likelyTables(tables: ListTable[]): ListTable[] {
  const peopled = tables.filter((table) =>
    entriesOf(table, table.layout).some(({ omission }) => !omission),
  );
  const headed = peopled.filter(({ hasHeadings }) => hasHeadings);
  return headed.length > 0 ? headed : peopled;
}
