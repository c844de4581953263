// What the build puts in the one file, as JSON, for unpack.ts to read.

/** A file is some pieces, by number, end to end. The two builds of the study share one. */
export type PackedFile = [type: string, ...pieces: number[]];

export interface PackedFolder {
  [name: string]: PackedFile | PackedFolder;
}

export interface Packed {
  /** Each is deflated, and then written in base 64. */
  pieces: string[];
  /** By the names that the page's source gives them. */
  named: PackedFolder;
  script: PackedFile;
  style: PackedFile;
  /** The one file's own text, before and after this JSON. */
  before: PackedFile;
  after: PackedFile;
}

export const PACKED_ID = 'packed';
