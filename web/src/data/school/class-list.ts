// Finds the pupils in a class list's rows. Nothing that has a letter is dropped unseen: a line that is
// not taken for a pupil comes with the reason, so that the teacher can take it after all.
import type { ListSheet } from './class-list-file';
import {
  isCaption,
  isNameHeading,
  mayHeadName,
  NAME_PARTS,
  namePartOf,
} from './class-list-headings';

/** Headings are looked for in this many lines from the top. */
const HEADING_LINES = 15;

/** Columns further right are not read. One line may hold the names of a whole class. */
const MAX_COLUMNS = 200;

/** It is far more than a name may have, so a name that is cut here is still refused as too long. */
const MAX_CELL_LENGTH = 500;

/** A column that repeats one word holds no names, unless it is as short as a family. */
const FEW = 5;

/** So many cells of names in a line are as many pupils, rather than the parts of one name. */
const MANY_IN_LINE = 4;

interface Row {
  /** Counted from 1, as a spreadsheet does. */
  line: number;
  cells: string[];
}

/** Where the names are. */
export interface ListLayout {
  /** In the order in which their cells are joined. */
  columns: number[];
  /** A line has several pupils, as when two halves of a list stand side by side. */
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
  layout: ListLayout;
  /** If not, the layout is a guess, and the teacher must be asked. */
  isSure: boolean;
}

/** Why a line is not taken. */
export type Omission = 'caption' | 'noName';

/** Why a line that is taken deserves a second look. */
export type Doubt = 'mayBeTitle' | 'mayBeSeveral' | 'unlikeOthers' | 'oddSigns';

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
const SEVERAL = / [-–/] |(\S+ ){7}/;
/** A line that was copied from a PDF has only a space before the sex, or the date of birth. */
const PARTICULARS = / \([FGMLV]\)$|( [FGMLV])?( n[ée]\S* le)? \d{1,2}([/.-])\d{1,2}\3\d{2}.*/;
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

const filledIn = ({ cells }: Row) => cells.filter(Boolean).length;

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

/** Without headings to go by, it is sure of one column, or of one line that holds a whole class. */
function guessedLayout(columns: number[], rows: Row[], hasHeadings: boolean) {
  const hasOnlyNames = !hasHeadings && rows.every((row) => filledIn(row) <= columns.length);
  const isLong = hasOnlyNames && columns.length >= MANY_IN_LINE;
  const isOneLine = rows.length === 1;
  return {
    layout: { columns, apart: isLong || (isOneLine && columns.length > 2) },
    // The column that its heading names may be empty, and the others are then no better for that.
    isSure: columns.length === 0 || (!hasHeadings && columns.length === 1) || (isLong && isOneLine),
  };
}

function layoutOf(headings: string[], body: Row[], worded: number[]) {
  const named = worded.filter((column) => isNameHeading(headings[column] ?? ''));
  const likely = worded.filter((column) => {
    const cells = cellsIn(body, column);
    return isMost(cells, looksLikeName) && (cells.length < FEW || new Set(cells).size > 1);
  });
  // Under the one heading "Name", the comma of "Rakoto, Jean" has split each name.
  const spills = headings.length === 1 && likely.length > 1;
  if (named.length === 0 || spills)
    return guessedLayout(likely.length > 0 ? likely : worded, body, headings.length > 0);
  const columns = columnsByHeading(headings, named, body);
  if (!columns) return { layout: { columns: named, apart: true }, isSure: false };
  // Single words may be half of each name, with the rest under a heading that is not known.
  const [first = 0] = columns;
  const isHalf =
    columns.length === 1 && isMost(cellsIn(body, first), (cell) => !/ /.test(nameIn(cell)));
  const rest = likely.find(
    (column) => isHalf && column !== first && mayHeadName(headings[column] ?? ''),
  );
  if (rest === undefined) return { layout: { columns, apart: false }, isSure: true };
  return { layout: { columns: [first, rest].sort((a, b) => a - b), apart: false }, isSure: false };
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
  // A lone line may begin with its title, and go on with the names.
  const proper = body.filter(
    ({ cells }) => body.length === 1 || !isCaption(cells.find(Boolean) ?? ''),
  );
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const worded = [...Array(width).keys()].filter((column) => cellsIn(body, column).some(hasLetter));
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
    ...layoutOf(headings, proper, worded),
  };
}

const isNumbered = ({ cells }: Row) => {
  const first = cells.find(Boolean) ?? '';
  return NUMBER.test(first) || NUMBERING.test(first) || BULLET.test(first);
};

const wholeLine = ({ cells }: Row) => cells.filter(Boolean).join(' ');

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
    // "Lahy" heads the boys, and "G 12" counts them.
    const isAboutSex = name.length > 1 && CODE.test(name.replace(/ \d+$/, '')) && !isNumbered(row);
    if (isAboveList || isTotal || isAboutSex || isNameHeading(name)) return { omission: 'caption' };
    // With a number of its own in the list, "MAITRE Paul" is likelier to be a pupil.
    if (isCaption(name))
      return firstNumbered && isNumbered(row) ? { doubt: 'mayBeTitle' } : { omission: 'caption' };
    if (!hasLetter(name)) return { omission: 'noName' };
    if (SEVERAL.test(name)) return { doubt: 'mayBeSeveral' };
    if (ODD_SIGN.test(name)) return { doubt: 'oddSigns' };
    if ((firstNumbered && !isNumbered(row)) || (isWide && filledIn(row) === 1))
      return { doubt: 'unlikeOthers' };
    // A namesake may have been given a digit at the end.
    return row === setOff || /\d(?!\)?$)/.test(name) ? { doubt: 'mayBeTitle' } : {};
  };
}

/** The columns of each pupil in a line: "Nom, Prénom, Nom, Prénom" is two pupils, and not four. */
function sideBySide({ columns: all }: ListTable, columns: number[]): number[][] {
  const partIn = (column: number) =>
    namePartOf(all.find(({ index }) => index === column)?.heading ?? '') ?? 'whole';
  const groups: number[][] = [];
  for (const column of columns) {
    const last = groups.at(-1) ?? [];
    const parts = [...last, column].map(partIn);
    const goesOn =
      last.length > 0 && !parts.includes('whole') && new Set(parts).size === parts.length;
    if (goesOn) last.push(column);
    else groups.push([column]);
  }
  return groups;
}

/** Names that run on in a line may follow a title, and end with an "and". */
const runningNames = (cell: string) => cell.replace(/: /, ':\n').split(/\n| (?:and|et|sy|&) /);

export function entriesOf(table: ListTable, { columns, apart }: ListLayout): ListEntry[] {
  const judge = judgeOf(table);
  const mostHave = (pattern: RegExp) =>
    columns.some((column) => isMost(cellsIn(table.body, column), (cell) => pattern.test(cell)));
  // Where most names are written "Rakoto, Jean", the comma is no sign of two pupils.
  const hasCommas = mostHave(/,/);
  const hasParticulars = mostHave(PARTICULARS);
  const omitted = (row: Row, omission: Omission) => ({
    line: row.line,
    name: wholeLine(row),
    omission,
  });

  function entriesIn(row: Row, group: number[]): ListEntry[] {
    const parts = group.map((column) => nameIn(row.cells[column] ?? ''));
    const joined = parts.filter(Boolean).join(' ');
    const bare = hasParticulars ? joined.replace(PARTICULARS, '') : joined;
    const whole = hasCommas ? bare.replace(/ ?, ?/g, ' ') : bare;
    if (/[\p{L}\p{N}]/u.test(whole))
      return (apart ? runningNames(whole) : [whole]).map((name) => ({
        line: row.line,
        name,
        ...judge(row, name),
      }));
    const line = wholeLine(row);
    return apart || !hasLetter(line) ? [] : [omitted(row, isCaption(line) ? 'caption' : 'noName')];
  }

  const groups = apart ? sideBySide(table, columns) : [columns];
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
