// From a class list as it was pasted or saved, to rows of cells.
import { parse } from 'papaparse';
import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { isNameHeading } from './class-list-headings';

export const MAX_LIST_MIB = 4;
export const MAX_LIST_ROWS = 1000;

/** Empty ones included, of which a spreadsheet may save many. */
const MAX_TEXT_LINES = 100_000;

export interface ListSheet {
  /** Only a workbook's sheets have names. */
  name: string;
  rows: string[][];
}

export type ListFault =
  | { fault: 'tooLarge' | 'tooLong' | 'unreadable' | 'notList' | 'noReader' }
  | { fault: 'openQuote'; line: number };

/** The likeliest first. A comma comes last, as names and decimals have them too. */
const SEPARATORS = ['\t', ';', '|', ','];

/** No text has it, so each line is one cell. */
const NO_SEPARATOR = '\0';

/** PDF, RTF, HTML, XML and JSON are text, but no list. */
const OTHER_FORMAT = /^\s*(%PDF|\{|<[?!]|<(html|table|meta)\b)/i;

const isFilled = (row: string[]) => row.some((cell) => cell.trim());

function splitBy(text: string, delimiter: string) {
  // A quotation mark opens a cell only if no space comes before it.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  return parse(tight, { delimiter, newline: '\n' });
}

/** A separator is among the headings, or else in half of the lines. */
function separates(rows: string[][]): boolean {
  const filled = rows.filter(isFilled);
  const split = filled.filter((row) => row.length > 1);
  return split.some((row) => row.some(isNameHeading)) || 2 * split.length >= filled.length;
}

function rowsOfText(text: string): string[][] | ListFault {
  // Columns that were copied from a PDF, or lined up by hand, have only spaces between them.
  const aligned = text.replace(/ {2,}/g, '\t');
  const split =
    [...SEPARATORS.map((separator) => splitBy(text, separator)), splitBy(aligned, '\t')].find(
      ({ data }) => separates(data),
    ) ?? splitBy(text, NO_SEPARATOR);
  const error = split.errors.find(({ type }) => type === 'Quotes');
  return error ? { fault: 'openQuote', line: (error.row ?? 0) + 1 } : split.data;
}

function sheetsOfText(bytes: Uint8Array): ListSheet[] | ListFault {
  const text = attempt(() => studyWasm.decodeText(bytes));
  if (text instanceof WasmError || OTHER_FORMAT.test(text)) return { fault: 'notList' };
  if (text.split('\n', MAX_TEXT_LINES).length === MAX_TEXT_LINES) return { fault: 'tooLong' };
  const rows = rowsOfText(text);
  return 'fault' in rows ? rows : [{ name: '', rows }];
}

type WorkbookReader = typeof import('./class-list-workbook');

const fetchWorkbookReader = (): Promise<WorkbookReader> =>
  import(new URL(WORKBOOK_FILE, document.baseURI).href);

async function sheetsOfWorkbook(
  bytes: Uint8Array,
  fetchReader: typeof fetchWorkbookReader,
): Promise<ListSheet[] | ListFault> {
  const reader = await fetchReader().catch(() => undefined);
  if (!reader) return { fault: 'noReader' };
  return reader.readWorkbook(bytes, MAX_LIST_MIB << 20).then(
    (sheets) => sheets ?? { fault: 'tooLarge' },
    () => ({ fault: 'notList' }),
  );
}

const isZip = ([p, k, version]: Uint8Array) => p === 0x50 && k === 0x4b && version === 3;

export async function readListFile(
  source: Blob | string,
  fetchReader = fetchWorkbookReader,
): Promise<ListSheet[] | ListFault> {
  const blob = new Blob([source]);
  if (blob.size > MAX_LIST_MIB << 20) return { fault: 'tooLarge' };
  const buffer = await blob.arrayBuffer().catch(() => undefined);
  if (!buffer) return { fault: 'unreadable' };
  const bytes = new Uint8Array(buffer);
  const sheets = isZip(bytes) ? await sheetsOfWorkbook(bytes, fetchReader) : sheetsOfText(bytes);
  if ('fault' in sheets) return sheets;
  if (sheets.some(({ rows }) => rows.filter(isFilled).length > MAX_LIST_ROWS))
    return { fault: 'tooLong' };
  return sheets;
}
