// The whole game as one file, which is opened from a disk and has no address that others could open.

export const ONE_FILE_NAME = 'fanorona.html';

export interface OneFile {
  /** The build points each name of a file, such as `GAME_WASM_FILE`, at one of these. */
  addresses: object;
  /** And each `import()` at this. */
  addressOf(path: string): string;
  /** The file itself, byte for byte. */
  copy(): File;
}

/** Undefined on a site. */
export const { oneFile } = globalThis as { oneFile?: OneFile };
