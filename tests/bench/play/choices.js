// What a player can choose among, between the Play tab and a game against a level.
import { launchBrowser } from '../../support/browser.js';
import { Player } from '../../support/player.js';
import { serve } from '../../support/program.js';

export async function measure() {
  const [browser, server] = [await launchBrowser(), await serve()];
  try {
    const player = await Player.open(browser, server.url);
    const { page } = player;
    await player.section('Play').click();
    const faces = page.locator('.ladder button');
    await faces.first().waitFor();
    const lines = await page.locator('.choices-line').count();
    const fields = await page.locator('main :is(input, select)').count();
    const figure = `${await faces.count()} faces, ${lines} line, and ${fields} other options`;
    // Nothing more may be asked.
    await player.press(faces.first());
    await page.locator('.free .live').first().waitFor();
    return [['choices on the way to a free game', figure]];
  } finally {
    await browser.close();
    await server.stop();
  }
}
