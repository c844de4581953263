// What a first visit to the streak game fetches, as the server compresses it.
import { firstLoad, LANGUAGES } from '../../support/first-load.js';

export async function measure() {
  const most = Math.max(...LANGUAGES.map((language) => firstLoad(language).brotli));
  return [
    ["the streak game's first load, in its largest language", `${(most / 1000).toFixed(1)} KB`],
  ];
}
