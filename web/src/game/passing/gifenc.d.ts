// The library has no types of its own. These are the parts that the page uses.
declare module 'gifenc' {
  export type Palette = number[][];

  interface FrameOptions {
    /** Only the first frame needs it. */
    palette?: Palette | undefined;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
    /** The bits of an index. */
    colorDepth: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };

  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function nearestColorIndex(palette: Palette, colour: number[]): number;
}
