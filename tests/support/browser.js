import dns from 'node:dns';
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

/** A made-up name for loopback. A page from it is no secure context, as at a classroom's address. */
const INSECURE_HOST = 'classroom.test';

/** The same address of a server on loopback, as a browser opens it over plain HTTP. */
export const insecure = (url) => Object.assign(new URL(url), { hostname: INSECURE_HOST }).href;

// A test's own requests to that name must reach loopback too, and ask no name server.
const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(name === INSECURE_HOST ? '127.0.0.1' : name, ...rest);

// Chromium would spend a second of each new window on its address bar's menus.
const FLAGS = [
  '--disable-quic',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
];

/** FIREFOX is the path of an ordinary Firefox, to use in place of Chromium. */
export const launchBrowser = () =>
  process.env.FIREFOX
    ? firefox.launch({
        channel: 'moz-firefox',
        executablePath: process.env.FIREFOX,
        firefoxUserPrefs: { 'network.dns.localDomains': INSECURE_HOST },
      })
    : chromium.launch({ executablePath: findChromium(), args: FLAGS });
