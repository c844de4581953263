// Reads an .xlsx file. It is a script of its own, fetched when a teacher chooses such a file.
import { strFromU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';

const MAX_CELLS = 500_000;

/** The library lays out every cell up to the furthest value, which may be a stray one a million rows down. */
function cellsSpanned(part: Uint8Array): number {
  let [rows, columns] = [0, 0];
  const filledCells = strFromU8(part).matchAll(/[<:]c r="([A-Z]+)(\d+)"[^<>/]*>/g);
  for (const [, letters = '', row] of filledCells) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** Gives nothing if it is too large to lay out, or its parts hold more than `mostBytes`. Throws if it is no workbook. */
export async function readWorkbook(bytes: Uint8Array, mostBytes: number) {
  let unpacked = 0;
  function filter({ name, originalSize }: UnzipFileInfo) {
    if (!/\.(xml|rels)$/.test(name)) return false;
    unpacked += originalSize;
    return unpacked <= mostBytes;
  }
  const parts = unzipSync(bytes, { filter });
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0);
  if (unpacked > mostBytes || cells > MAX_CELLS) return undefined;
  // The library would inflate a large part in a worker made from a blob, which the page's policy forbids.
  const sheets = await readSheets(new Blob([zipSync(parts, { level: 0 })]));
  const textOf = (cell: unknown) =>
    cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? '');
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(textOf)),
  }));
}
