import assert from 'node:assert/strict';
import { test } from 'node:test';
import { insecure } from '../support/browser.js';
import { fill, hallServer } from '../support/hall.js';
import { misfits } from '../support/misfits.js';
import { usePage } from '../support/player.js';
import { tour } from '../support/screens.js';

const site = usePage();

// A phone is a width, a height, and the size of text in percent. Each language takes one of the
// sideways ones, to save time. The tour is made in the last upright one.
const SIDEWAYS = { fr: [844, 390, 200], mg: [640, 360, 100] };
const UPRIGHT = [
  [320, 568, 200],
  [320, 568, 100],
];

// SCREENSHOTS names a folder for a picture of each stop on each phone.
const { SCREENSHOTS } = process.env;

for (const [locale, sideways] of Object.entries(SIDEWAYS)) {
  test(`nothing is cut off or covered on a small phone or with large text, in ${locale}`, async (t) => {
    const server = await hallServer(t);
    fill(server.db, 51);
    // One of the tours also shows that every screen works over plain HTTP.
    const url = locale === 'mg' ? insecure(server.url) : server.url;
    const options = { url, locale, newcomer: true, reducedMotion: 'reduce' };
    const player = await site.open(t, options);
    const { page } = player;
    const devTools = await page.context().newCDPSession(page);
    const found = [];
    await tour(player, async (screen) => {
      for (const [width, height, percent] of [sideways, ...UPRIGHT]) {
        await page.setViewportSize({ width, height });
        // This is the browser's own setting, which media queries follow too.
        await devTools.send('Page.setFontSizes', { fontSizes: { standard: 0.16 * percent } });
        const where = `${screen}, ${width}×${height} at ${percent}%`;
        found.push(...(await page.evaluate(misfits)).map((misfit) => `${where}: ${misfit}`));
        if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${locale} ${where}.png` });
      }
    });
    assert.equal(found.length, 0, found.join('\n'));
  });
}
