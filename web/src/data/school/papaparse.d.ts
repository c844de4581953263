// What the page uses of it. The published types would bring Node's globals into the page.
declare module 'papaparse' {
  export function parse(
    text: string,
    options: { delimiter: string; newline: string },
  ): { data: string[][]; errors: { type: string; row?: number }[] };

  export function unparse(
    rows: (string | number)[][],
    options: { delimiter: string; escapeFormulae: RegExp },
  ): string;
}
