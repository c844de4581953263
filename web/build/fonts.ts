// Splits each typeface into what the page's own words need and the rest, which a browser fetches
// only for text that has such a character, such as a player's name. The SIL Open Font License
// allows this under the same name, as neither typeface reserves its name.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Blob, Face, Font } from 'harfbuzzjs';
import subsetFont from 'subset-font';

const DISPLAY = { family: 'Fraunces', weight: 600, cut: 600 };
const TEXT = { family: 'Figtree', weight: 400, cut: 500 };

function fileOf({ family, cut }: typeof TEXT, subset: string): Buffer {
  const name = family.toLowerCase();
  return readFileSync(
    `node_modules/@fontsource/${name}/files/${name}-${subset}-${cut}-normal.woff2`,
  );
}

const between = (first: string, last: string) =>
  Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, i) =>
    String.fromCharCode(first.charCodeAt(0) + i),
  ).join('');

const LETTERS = `${between('A', 'Z')}${between('a', 'z')}ÀÇÉÔàâçèéêìîòôùû`;
const COMMON = `${LETTERS}${between('0', '9')} \u00a0!"%'()+,-./:;?«°·»×–’“”…`;

/** All that the typefaces have besides. Spaces are left out, so that none can cause a fetch. */
const RARE = [...`${between('!', '~')}${between('¡', 'ÿ')}ıŒœʻʼˆ˚˜—‘‚„•′″‹›⁄€™↑↓−∕`]
  .filter((character) => !COMMON.includes(character))
  .join('');

/** The letters of other Latin alphabets, which have a file of their own. */
const EXTENDED = `${between('Ā', 'İ')}${between('Ĳ', 'ő')}${between('Ŕ', 'ɏ')}${between('Ḁ', 'ỿ')}`;

/** Kerning, ligatures, digits of one width, and the letter forms that Fraunces has at this size. */
const FEATURES = ['kern', 'liga', 'tnum', 'rvrn'];

/** The characters, as CSS lists them. */
function rangesOf(characters: string): string {
  const codes = [...characters].map((character) => character.charCodeAt(0));
  const sorted = codes.sort((a, b) => a - b);
  const firsts = sorted.filter((code) => !codes.includes(code - 1));
  const lasts = sorted.filter((code) => !codes.includes(code + 1));
  return firsts.map((first, i) => `U+${first.toString(16)}-${lasts[i]?.toString(16)}`).join();
}

/** Gives the typefaces' CSS. `add` puts a file beside the styles, and gives its path. */
export async function fontFaces(add: (name: string, bytes: Uint8Array) => string): Promise<string> {
  let css = '';
  for (const typeface of [DISPLAY, TEXT]) {
    const { family, weight } = typeface;
    const name = family.toLowerCase();
    const read = (subset: string) => fileOf(typeface, subset);
    const face = (path: string, characters: string) =>
      `@font-face{font-family:${family};font-weight:${weight};font-display:swap;` +
      `src:url(${basename(path)});unicode-range:${rangesOf(characters)}}`;
    // Hints stay: without them, small text is set wider.
    const common = await subsetFont(read('latin'), COMMON, { keepFeatures: FEATURES });
    css += face(add(name, common), COMMON);
    // By their name, these are kept for offline use with the study.
    css +=
      face(add('study', read('latin')), RARE) + face(add('study', read('latin-ext')), EXTENDED);
  }
  return css;
}

/** The board's letters and digits as SVG paths, for pictures that are seen where the typeface is not. */
export async function coordinateOutlines() {
  const characters = between('a', 'i') + between('1', '5');
  const sfnt = await subsetFont(fileOf(TEXT, 'latin'), characters, { targetFormat: 'sfnt' });
  const face = new Face(new Blob(sfnt));
  const font = new Font(face);
  const { ascender, descender } = font.hExtents();
  const outlineOf = (character: string) => {
    const glyph = font.nominalGlyph(character.charCodeAt(0));
    if (!glyph) throw new Error(`${TEXT.family} has no ${character}`);
    const middle = { x: font.glyphHAdvance(glyph) / 2, y: (ascender + descender) / 2 };
    return [character, { path: font.glyphToPath(glyph), ...middle }];
  };
  return { em: face.upem, glyphs: Object.fromEntries([...characters].map(outlineOf)) };
}
