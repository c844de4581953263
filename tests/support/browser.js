import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** The headless shell comes first, as it is the lightest. */
function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const candidates = ['chromium-headless-shell', 'chromium', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Chromium is not on the PATH: install it, or set CHROMIUM');
  return found;
}

// Chromium would spend a second of each new window on its address bar's menus.
const FLAGS = [
  '--disable-quic',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
];

/** FIREFOX is the path of an ordinary Firefox, to use in place of Chromium. */
export const launchBrowser = () =>
  process.env.FIREFOX
    ? firefox.launch({ channel: 'moz-firefox', executablePath: process.env.FIREFOX })
    : chromium.launch({ executablePath: findChromium(), args: FLAGS });
