import dns from 'node:dns';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** The path that the variable gives, or else the first of these programs. */
function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH: install it, or set ${variable}`);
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

/** Each browser's driver, and how to start it. The headless shell comes first, as it is the lightest. */
const BROWSERS = {
  Chromium: () => [
    chromium,
    {
      executablePath: findBrowser('CHROMIUM', [
        'chromium-headless-shell',
        'chromium',
        'chromium-browser',
      ]),
      args: FLAGS,
    },
  ],
  Firefox: () => [
    firefox,
    {
      channel: 'moz-firefox',
      executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
      firefoxUserPrefs: {
        'network.dns.localDomains': INSECURE_HOST,
        // As in everyone's Firefox. The driver would turn it off.
        'security.fileuri.strict_origin_policy': true,
      },
    },
  ],
};

/** FIREFOX is the path of an ordinary Firefox, to use in place of Chromium. */
export function launchBrowser() {
  const [driver, settings] = BROWSERS[process.env.FIREFOX ? 'Firefox' : 'Chromium']();
  return driver.launch(settings);
}

/** A browser whose profile lasts in a folder. Each context is a new start, and closing it quits. */
export function browserWithProfile(name, folder, firefoxPreferences = {}) {
  const [driver, settings] = BROWSERS[name]();
  settings.firefoxUserPrefs = { ...settings.firefoxUserPrefs, ...firefoxPreferences };
  return {
    newContext: (options) => driver.launchPersistentContext(folder, { ...settings, ...options }),
  };
}
