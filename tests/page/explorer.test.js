import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { playAgainst } from '../support/choices.js';
import { usePage } from '../support/player.js';
import { importWithStudy, startStudyWasm } from '../support/source.js';

const site = usePage();
const openAt = (t, hash, options) => site.open(t, { url: site.server.url + hash, ...options });
const rowOf = (player, turn) =>
  player.page.locator('tbody tr', { hasText: turn }).and(player.page.locator('.explored tr'));

test('the explorer names, values and counts each turn, one’s own games included', async (t) => {
  const player = await openAt(t, '#/play/new');
  const fetched = [];
  player.page.on('request', (request) => fetched.push(request.url()));
  await playAgainst(player, 'A friend here');
  await player.step('f2', 'e3');
  for (const name of ['Menu', 'Resign', 'Black resigns']) await player.press(player.button(name));
  await player.section('Study').click();
  await player.sees('Drill as White');
  assert.ok(!fetched.some((url) => url.includes('explorer')));

  await player.press(player.link('Traditional'));
  await rowOf(player, 'f2-e3A').getByLabel('White won 1, Black won 0, and 0 drawn').waitFor();
  assert.match(await rowOf(player, 'f2-e3A').textContent(), /havanana½–½proved/);
  assert.match(await rowOf(player, 'e2-e3A').textContent(), /vakiloha-\d\.\destimated/);
  await player.assertAccessible();
  await player.press(player.button('e2-e3A vakiloha'));
  await player.page.reload();
  await rowOf(player, 'f4-e5W').first().waitFor();
  await player.press(player.button('Previous turn'));
  await player.page.getByLabel('Rules').selectOption('house');
  await player.page.waitForFunction(
    () => document.querySelectorAll('.explored .proved').length === 3,
  );
  assert.match(await rowOf(player, 'e2-e3A').textContent(), /0–1proved/);

  await player.page.goto(`${site.server.url}#/explore/house/9_9_W7B_9_9.w`);
  await player.sees('No game here has reached this position');
  await player.page.goto(`${site.server.url}#/explore/house/start/a1-a2`);
  await player.sees('That link does not hold a game');
});

test('once opened, the explorer and the path work offline', async (t) => {
  const player = await openAt(t, '#/explore', { serviceWorkers: 'allow' });
  for (const part of ['explorer', 'study'])
    while (
      !(await player.page.evaluate(
        async (mark) => Boolean(await caches.match(mark)),
        `wanted/${part}`,
      ))
    )
      await player.page.waitForTimeout(50);
  await player.page.context().setOffline(true);
  await player.page.goto(`${site.server.url}#/explore/house`);
  await player.page.reload();
  await rowOf(player, 'e2-e3A').waitFor();
  await player.page.goto(`${site.server.url}#/lessons/two-one`);
  await player.press(player.button('Show the answer'));
  await player.page.locator('.suggestion').waitFor();
});

test('an explorer that cannot be fetched says so, and can be tried again', async (t) => {
  const setUp = (context) => context.route('**/*.explorer', (route) => route.abort(), { times: 1 });
  const player = await openAt(t, '#/explore', { setUp });
  await player.sees('not on the device yet');
  await player.press(player.button('Try again'));
  await rowOf(player, 'vakiloha').waitFor();
});

test('Study counts each drill as the explorer’s files deal it', async () => {
  const source = await importWithStudy('screens/explorer/cards.ts', await startStudyWasm());
  const decks = Object.entries(source.DECK_SIZES).flatMap(([rules, sizes]) => {
    const file = new Uint8Array(readFileSync(`data/${rules}.explorer`));
    return Object.entries(sizes).map(([side, size]) => {
      return { rules, side, size, cards: source.cardsOf(file, rules, side) };
    });
  });
  const known = new Map(decks.flatMap(({ cards }) => cards.map(({ id }) => [id, true])));
  for (const { rules, side, size, cards } of decks)
    assert.deepEqual([cards.length, source.knownIn(known, rules, side)], [size, size]);
});

test('a drill asks again what was missed, until all is known', async (t) => {
  const { cardsOf } = await importWithStudy('screens/explorer/cards.ts', await startStudyWasm());
  const file = new Uint8Array(readFileSync('data/traditional.explorer'));
  const [first, second, ...rest] = cardsOf(file, 'traditional', 'white');
  const stored = JSON.stringify({ version: 1, ids: rest.map(({ id }) => id) });
  const player = await openAt(t, '#/explore', { storage: { 'fanorona.drill': stored } });
  await player.press(player.link('Drill'));
  await player.playText('e2-e3A');
  await player.sees('not one of the turns that the master trusts');
  await player.assertAccessible();
  await player.press(player.button('Try again'));
  for (const [{ answers, line }, said] of [
    [first, 'This one will come back'],
    [second, 'that is sound'],
    [first, 'that is sound'],
  ]) {
    await player.sees(line.turns.at(-1) ?? 'Play a sound first turn');
    await player.playText(answers[0].turn);
    await player.sees(said);
    await player.press(player.button('Next'));
  }
  await player.sees(`You know an answer in all ${rest.length + 2} positions`);
  await player.press(player.button('Start again'));
  await player.sees(`0 of ${rest.length + 2} known`);
});
