// Frames to a GIF, one at a time. It is built as a script of its own, and fetched when it is needed.
// The library's index would bring in every other format too.
import { GifEncoder } from 'image-in-browser/lib/src/formats/gif-encoder.js';
import { MemoryImage } from 'image-in-browser/lib/src/image/image.js';
import { OctreeQuantizer } from 'image-in-browser/lib/src/image/octree-quantizer.js';
import { PaletteUint8 } from 'image-in-browser/lib/src/image/palette-uint8.js';

/** More would show no better, and would compress worse. */
const COLOURS = 127;

/** The index after theirs is clear. It stands for a pixel that has not changed, as most have not. */
const UNCHANGED = COLOURS;

/** GIF's code for a frame that stays beneath the next. */
const STAYS = 1;

/** In GIF's hundredths of a second. Browsers slow a briefer frame down. */
const BRIEFEST = 2;

/** A pixel that an earlier sample has already is left out, or the board would crowd out a small mark. */
function swatchOf(samples: ImageData[]): MemoryImage {
  const all = samples.map(({ data }) => new Uint32Array(data.buffer));
  const fresh = all.flatMap((colours, index) => {
    const earlier = all.slice(0, index);
    return [...colours.filter((rgb, pixel) => earlier.every((other) => other[pixel] !== rgb))];
  });
  const bytes = Uint32Array.from(fresh).buffer;
  return MemoryImage.fromBytes({ bytes, width: fresh.length, height: 1, numChannels: 4 });
}

/** Every frame has the size of these samples, and colours that are chosen from them. */
export function startGif(samples: ImageData[]) {
  const { width = 1, height = 1 } = samples[0] ?? {};
  const chosen = new OctreeQuantizer(swatchOf(samples), COLOURS);
  const palette = new PaletteUint8(COLOURS + 1, 4);
  for (let index = 0; index < chosen.palette.numColors; index++) {
    const channel = (number: number) => chosen.palette.get(index, number);
    palette.setRgba(index, channel(0), channel(1), channel(2), 255);
  }
  const encoder = new GifEncoder({ dispose: STAYS, delay: BRIEFEST });
  function emptyFrame(): MemoryImage {
    const frame = new MemoryImage({ width, height, numChannels: 1, palette });
    frame.toUint8Array().fill(UNCHANGED);
    return frame;
  }
  let last: { colours: Uint32Array; indices: Uint8Array } | undefined;

  return {
    add({ data }: ImageData, milliseconds: number): void {
      const colours = new Uint32Array(data.buffer);
      const indices = last?.indices ?? new Uint8Array(colours.length).fill(UNCHANGED);
      const frame = emptyFrame();
      const changes = frame.toUint8Array();
      for (let pixel = 0; pixel < colours.length; pixel++) {
        const rgb = colours[pixel] ?? 0;
        if (rgb === last?.colours[pixel]) continue;
        const index = chosen.getColorIndexRgb(rgb & 255, (rgb >> 8) & 255, (rgb >> 16) & 255);
        if (index !== indices[pixel]) changes[pixel] = index;
        indices[pixel] = index;
      }
      encoder.addFrame(frame, Math.round(milliseconds / 10));
      last = { colours, indices };
    },

    /** The only call that closes the file also adds a frame, so it is given an empty one. */
    finish(): Blob {
      const bytes = encoder.encode({ image: emptyFrame() });
      return new Blob([bytes.slice()], { type: 'image/gif' });
    },
  };
}
