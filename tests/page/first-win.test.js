import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LATER } from '../support/first-load.js';
import { dice, noviceTurn } from '../support/novice.js';
import { gameWasm, usePage } from '../support/player.js';
import { importSource, startStudyWasm } from '../support/source.js';
import { staticHost } from '../support/static-host.js';

const site = usePage();
const studyWasm = await startStudyWasm();
const { TASKS } = await importSource('screens/welcome/tasks.ts');
const NEWCOMER = { newcomer: true, viewport: { width: 360, height: 640 }, hasTouch: true };

/** Runs in the page. The Chick draws its lots from the game's id, so this fixes how it plays. */
function fixNextId() {
  const { getRandomValues } = crypto;
  crypto.getRandomValues = (numbers) => {
    crypto.getRandomValues = getRandomValues;
    return numbers.fill(1n);
  };
}

const savingData = (context) =>
  context.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );

async function solve(player, ...tasks) {
  for (const { answer } of tasks) {
    await player.playText(answer);
    await player.press(player.button('Next'));
  }
}

async function miss(player, turn, word) {
  await player.playText(turn);
  await player.sees(word);
  await player.press(player.button('Try again'));
}

/** Plays Black as the novice does, to the game's end or for so many turns. */
async function playAsNovice(player, draw, turns = 50) {
  for (let turn = 0; turn < turns; turn++) {
    await player.phase('player', 'over');
    if (await player.page.locator('[data-phase=over]').count()) return;
    const [{ record }] = Object.values(await player.bodies('game'));
    const { position } = studyWasm.sessionRestore(record);
    await player.makeTurn(noviceTurn(gameWasm, 'house', position, draw).steps);
  }
}

test('a newcomer plays the introduction, beats the Chick, and goes on to the streak', async (t) => {
  const player = await site.open(t, NEWCOMER);
  const { page } = player;
  await player.step('c3', 'c4');
  await player.sees('That step takes nothing');
  await player.touch('e3');
  await player.sees('Yours is the black stone');
  // Straight after that mistake, one tap on the marked point is enough.
  await player.touch('d3');
  await player.press(player.button('Next'));
  await solve(player, TASKS[1]);
  await miss(player, 'g3-h3A', 'That took one stone');
  await page.reload();
  await solve(player, TASKS[2]);
  await miss(player, 'd2-e2A', 'could take them all');
  await solve(player, TASKS[3]);
  await player.playText('c2-d2A-d3W');
  await player.sees('lost your stone');
  assert.deepEqual(await player.pointsThat('your stone'), []);
  await player.assertAccessible();
  await player.press(player.button('Try again'));
  await solve(player, TASKS[4]);
  await player.sees('Warm up with the Chick');
  await player.assertAccessible();
  await page.evaluate(fixNextId);
  await player.press(player.button('Play the Chick'));

  const draw = dice(1);
  await playAsNovice(player, draw, 2);
  await player.phase('player');
  await page.goto(site.server.url);
  await player.press(player.link('Back to the Chick'));
  await playAsNovice(player, draw);
  await player.sees('You win', player.card());
  await player.sees('hard for White', player.card());
  assert.equal(await player.card().locator('.primary').textContent(), 'Go to the streak');
  await player.assertAccessible();
  await player.press(player.link('Go to the streak'));
  await player.sees('this start is hard for White');

  await page.goto(site.server.url);
  await player.sees('Streak 0');
  await player.sees('Best 0');
  assert.equal(await player.link(/Chick|Warm up/).count(), 0);
  assert.deepEqual(Object.keys(await player.bodies('game')), ['free-1']);
  await player.playText('e2-e3A');
  await page.locator('.fair-warning').waitFor({ state: 'detached' });
});

test('a lost warm-up offers another before the streak, though nothing can be stored', async (t) => {
  const setUp = (context) =>
    context.addInitScript(() => {
      Storage.prototype.setItem = IDBFactory.prototype.open = () => {
        throw new Error('storage is blocked');
      };
    });
  const player = await site.open(t, { ...NEWCOMER, setUp });
  await player.press(player.button('Skip'));
  await player.press(player.link('Warm up'));
  await player.press(player.button('Play the Chick'));
  for (const name of ['Menu', 'Resign', 'Resign']) await player.press(player.button(name));
  await player.link('Go to the streak').waitFor();
  const first = player.card().locator('.primary');
  assert.equal(await first.textContent(), 'Play the Chick again');
  await player.press(first);
  await player.phase('player');
  await player.sees('Step 1 of 300');
});

test('the introduction waits for no study, and its end copes with one that is late', async (t) => {
  const host = await staticHost(t);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  host.edit = (name, bytes) => (/study.*wasm/.test(name) ? released.then(() => bytes) : bytes);
  const player = await site.open(t, { ...NEWCOMER, url: `${host.url}#/intro/5` });
  const { keyboard } = player.page;
  await player.page.getByLabel('Language').selectOption('fr');
  await player.sees('Prenez la rangée de deux');
  await player.page.getByLabel('Langue').selectOption('en');
  await player.page.getByLabel('Type a step').focus();
  await keyboard.type('c2 d2\n');
  await player.button('End turn').press('Enter');
  await player.sees('Your stone is safe');
  await keyboard.press('Enter');
  await player.button('Play the Chick').press('Enter');
  await player.sees('The Chick is on its way');
  release();
  await player.sees('Warm-up', player.page.locator('.free'));
});

test('when saving data nothing is fetched unasked, and with no line there is the streak', async (t) => {
  const host = await staticHost(t);
  const later = [];
  host.edit = (name, bytes) => (LATER.test(name) ? void later.push(name) : bytes);
  const player = await site.open(t, { ...NEWCOMER, url: host.url, setUp: savingData });
  await solve(player, TASKS[0]);
  await player.press(player.button('Skip'));
  await player.press(player.link('Warm up'));
  await player.sees('This downloads about 1 MB');
  assert.deepEqual(later, []);
  await player.press(player.button('Play the Chick'));
  await player.sees('needs a connection');
  await player.press(player.link('Go to the streak'));
  await player.sees('Streak 0');

  await player.press(player.link('Warm up'));
  host.edit = (_name, bytes) => bytes;
  await player.press(player.button('Try again'));
  await player.sees('Warm-up', player.page.locator('.free'));
});

test('a link is not held up by the introduction, which the guide offers again', async (t) => {
  const player = await site.open(t, { ...NEWCOMER, url: `${site.server.url}#/daily` });
  await player.page.locator('.game[data-phase=player]').waitFor();
  await player.page.goto(`${site.server.url}#/guide`);
  await player.link('Play the introduction').click();
  await player.sees('You are Black');
  await player.press(player.button('Skip'));
  await player.page.reload();
  await player.sees('Streak 0');
});
