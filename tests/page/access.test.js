import assert from 'node:assert/strict';
import { test } from 'node:test';
import { aboutToWin, gameBefore, stored, usePage, WINS } from '../support/player.js';

const site = usePage();

test('a whole game can be played with keys alone', async (t) => {
  const player = await site.open(t, { newcomer: true });
  const { keyboard } = player.page;
  const focused = () => player.page.evaluate(() => document.activeElement.dataset.point);
  const tabTo = async (locator) => {
    for (
      let i = 0;
      !(await locator.evaluate((element) => element.contains(document.activeElement)));
      i++
    ) {
      assert.ok(i < 20, 'Tab never reaches it');
      await keyboard.press('Tab');
    }
  };
  const push = async (button) => {
    await tabTo(button);
    await keyboard.press('Enter');
  };
  const touch = async (name) => {
    for (let at = await focused(); at !== name; at = await focused()) {
      const across = at[0] < name[0] ? 'ArrowRight' : 'ArrowLeft';
      await keyboard.press(at[0] !== name[0] ? across : at[1] < name[1] ? 'ArrowUp' : 'ArrowDown');
    }
    await keyboard.press('Enter');
  };
  await push(player.button('Skip'));
  await tabTo(player.page.getByRole('grid'));
  await player.playGame(WINS[0], { touch, push });
  await push(player.card().getByRole('button', { name: 'New' }));

  await tabTo(player.page.getByLabel('Type a step'));
  await keyboard.type('E2 e3\n');
  await player.sees('Step 3 of 300');
  await player.sees('Streak 1');
});

/** Addresses, each with what shows that it has opened. */
const PLACES = {
  '': '.game',
  hall: '.hall',
  'hall/device': '.entry .icon-button',
  guide: '.guide',
  'play/new': '.ladder',
  learn: '.region',
  study: '.desk',
  you: '.figures',
  'you/history': '.history',
  'you/player': '.who-i-am',
  online: '.lobby .empty a',
  ranking: '.ranking .empty',
  'you/settings': '.looks',
};

for (const [colorScheme, width, height] of [
  ['light', 360, 640],
  ['dark', 844, 390],
]) {
  test(`axe finds nothing on any screen, ${colorScheme} at ${width}×${height}`, async (t) => {
    const look = {
      colorScheme,
      viewport: { width, height },
      reducedMotion: 'reduce',
      hurried: false,
    };
    await (await site.open(t, { ...look, newcomer: true })).assertAccessible();

    const storage = {
      ...stored({ wins: WINS[0], game: gameBefore(WINS[1], 3) }),
      'fanorona.hall': 'damaged',
    };
    const chooser = await site.open(t, { ...look, storage });
    await chooser.step('f4', 'g4');
    await chooser.assertAccessible();
    await chooser.button('New').click();
    await chooser.assertAccessible();

    const ending = aboutToWin(0);
    const winner = await site.open(t, { ...look, storage: ending.storage });
    await ending.win(winner);
    await winner.assertAccessible();
    await winner.saveAs('Rabe');
    for (const [screen, sign] of Object.entries(PLACES)) {
      await winner.page.goto(`${site.server.url}#/${screen}`);
      await winner.page.locator(sign).first().waitFor();
      await winner.assertAccessible();
      assert.ok(
        await winner.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      );
    }
  });
}
