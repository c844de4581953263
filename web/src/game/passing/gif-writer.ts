// Frames to a GIF, one at a time. It is built as a script of its own, and fetched when it is needed.
import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';

const BITS = 7;

/** The last index stands for a pixel that has not changed, and most of a frame has not. */
const UNCHANGED = 2 ** BITS - 1;

/** GIF's code for a frame that stays beneath the next. */
const STAYS = 1;

/** Every frame is drawn in colours that are chosen from `sample`. */
export function startGif(sample: ImageData) {
  const palette = quantize(sample.data, UNCHANGED);
  const encoder = GIFEncoder();
  const known = new Map<number, number>();
  let last: { colours: Uint32Array; indices: Uint8Array } | undefined;

  // The library's own mapping first rounds each colour to 16 bits, which turns the grain to blotches.
  function indexOf(colour: number): number {
    let index = known.get(colour);
    if (index === undefined) {
      index = nearestColorIndex(palette, [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255]);
      known.set(colour, index);
    }
    return index;
  }

  return {
    add({ data, width, height }: ImageData, milliseconds: number): void {
      const colours = new Uint32Array(data.buffer);
      const indices = last?.indices ?? new Uint8Array(colours.length).fill(UNCHANGED);
      const changes = new Uint8Array(colours.length).fill(UNCHANGED);
      for (let pixel = 0; pixel < colours.length; pixel++) {
        const colour = colours[pixel] ?? 0;
        if (colour === last?.colours[pixel]) continue;
        const index = indexOf(colour);
        if (index !== indices[pixel]) changes[pixel] = index;
        indices[pixel] = index;
      }
      encoder.writeFrame(changes, width, height, {
        palette: last
          ? undefined
          : Array.from({ length: 2 ** BITS }, (_, i) => palette[i] ?? [0, 0, 0]),
        delay: milliseconds,
        transparent: last !== undefined,
        transparentIndex: UNCHANGED,
        dispose: STAYS,
        colorDepth: BITS,
      });
      last = { colours, indices };
    },

    finish(): Blob {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: 'image/gif' });
    },
  };
}
