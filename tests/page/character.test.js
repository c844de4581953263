import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameAlong, resignedBy, storageOf } from '../support/kept-games.js';
import { aboutToWin, usePage } from '../support/player.js';
import { importSource } from '../support/source.js';

const site = usePage();
const SMALL_PHONE = { width: 320, height: 568 };

const voicesIn = async (language) => (await importSource(`messages/${language}/voices.ts`)).voices;
const [chick] = await voicesIn('en');

const openGame = (t, games, options) =>
  site.open(t, {
    url: `${site.server.url}#/play/game/${Object.keys(games)[0]}`,
    storage: storageOf('game', games),
    ...options,
  });

const says = (player, lines) =>
  player.page
    .locator('.bubble')
    .filter({ hasText: RegExp(lines.map((line) => line.replace(/[.?]/g, '\\$&')).join('|')) })
    .waitFor();
const boardOf = ({ page }) => page.locator('.stage .board').boundingBox();

/** The Chick has just left a run of four open to e3-d3. */
const LEFT_OPEN = gameAlong(
  {
    rules: 'traditional',
    start: 'B8/9/5BBBB/2W6/9 b 0',
    turns: ['a5-b5', 'c2-d2', 'b5-a5', 'd2-e3', 'a5-b5'],
  },
  { opponent: { kind: 'level', level: 1 } },
);

test('an animal owns up to a blunder once it is punished, and can be silenced', async (t) => {
  const player = await openGame(t, { open: LEFT_OPEN }, { viewport: SMALL_PHONE });
  const bubble = player.page.locator('.bubble');
  await player.page.locator('.opposite [data-mood=calm]').waitFor();
  assert.equal(await bubble.count(), 0);
  const board = await boardOf(player);
  await player.playText('e3-d3W');
  await says(player, chick.ownBlunder);
  await player.phase('player');
  assert.deepEqual(await boardOf(player), board);
  await player.assertAccessible();

  const said = await bubble.textContent();
  await player.press(player.button('Undo'));
  await bubble.waitFor({ state: 'detached' });
  await player.press(player.button('Redo'));
  await player.page.reload();
  assert.equal(await bubble.textContent(), said);

  await player.press(player.button('The animals talk'));
  await bubble.waitFor({ state: 'detached' });
  await player.page.locator('.opposite [data-mood=surprised]').waitFor();
  await player.press(player.button('Menu'));
  await player.page.getByRole('checkbox', { name: 'The animals talk' }).check();
  await says(player, chick.ownBlunder);
});

test('no line of any animal moves the board, at any size', async (t) => {
  const lines = (await Promise.all(['en', 'fr', 'mg'].map(voicesIn)))
    .flat()
    .flatMap(({ won, lost, drawn, resigned, ...inPlay }) => Object.values(inPlay).flat());
  const begun = gameAlong({ rules: 'traditional', start: '', turns: [] });
  const { page } = await openGame(t, { begun }, { reducedMotion: 'reduce' });
  function tooLong(bubble, all) {
    const head = bubble.closest('.opposite');
    const fit = (line) => {
      bubble.lastChild.data = line;
      const [outer, inner] = [head, bubble].map((part) => part.getBoundingClientRect());
      return [outer.height, inner.top >= outer.top].join();
    };
    return all.filter((line) => fit(line) !== fit('.'));
  }
  await page.locator('.bubble').waitFor();
  await page.evaluate(() => document.fonts.ready);
  const found = [];
  for (const size of ['320x568', '360x740', '844x390', '640x360', '800x700', '1440x900']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    for (const line of await page.locator('.bubble').evaluate(tooLong, lines))
      found.push(`${size}: ${line}`);
  }
  assert.deepEqual(found, []);
});

test('only a first win that counts is said to beat an animal, and leads to the next', async (t) => {
  const player = await openGame(t, {
    helped: resignedBy('black', 3, { helped: true }),
    first: resignedBy('black', 1),
    second: resignedBy('black', 1, { at: 2 }),
  });
  const { page } = player;
  await player.sees('win with no undo and no hint');
  assert.doesNotMatch(await player.card().textContent(), /beaten|Next/);

  await page.goto(`${site.server.url}#/play/game/second`);
  await says(player, chick.lost);
  assert.doesNotMatch(await player.card().textContent(), /beaten|Next|no hint/);

  await page.goto(`${site.server.url}#/play/game/first`);
  await player.sees('You have beaten the Chick!');
  await page.getByLabel('Use your new board: Seeds on sand').check();
  assert.equal((await player.bodies('settings'))[''].look, 'sand');
  await player.assertAccessible();
  await player.press(player.button('Next: the Tenrec'));
  await says(player, (await voicesIn('en'))[1].greeting);
});

test('the streak’s face comes into a place that was kept, and takes a defeat well', async (t) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const setUp = (context) =>
    context.route('**/study-*.js', (route) => held.then(() => route.continue()));
  const { storage, win } = aboutToWin(1);
  const player = await site.open(t, { storage, setUp, viewport: SMALL_PHONE, locale: 'fr' });
  await player.phase('player');
  await player.page.evaluate(() => document.fonts.ready);
  const places = () =>
    player.page
      .locator('.scoreboard > *, .chip, .stage')
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await places();
  release();
  await player.page.locator('.streak-face [data-mood=calm]').waitFor();
  assert.deepEqual(await places(), before);
  await win(player);
  await player.page.locator('.streak-face [data-mood=beaten]').waitFor();
});
