// What the build puts in the one file, as JSON, for unpack.ts to read.

/** Its parts go end to end. A number is a piece's, and a path stands for that file's address. */
export type PackedFile = [type: string, ...parts: (number | string)[]];

/** The names that the page's source has for its files, each with a path or a record of paths. */
export interface Paths {
  [name: string]: string | Paths;
}

export interface Packed {
  /** Each is deflated, and then written in base 64. The two builds of the study share one. */
  pieces: string[];
  files: Record<string, PackedFile>;
  paths: Paths;
  /** The path of the first style sheet. */
  style: string;
  script: PackedFile;
  /** The one file's own text, before and after this JSON. */
  before: PackedFile;
  after: PackedFile;
}

export const PACKED_ID = 'packed';
