// What the player's list of devices calls this one. It is coarse, so that it singles nobody out.

/** Browsers name their ancestors too, so the first that matches counts. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR|Opera/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};

const firstOf = (signs: Record<string, RegExp>) =>
  Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [];

export const deviceLabel = () => [SYSTEMS, BROWSERS].flatMap(firstOf).join(' · ') || undefined;
