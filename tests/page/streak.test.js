import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  aboutToWin,
  gameBefore,
  SEED,
  stored,
  usePage,
  WINS,
  whiteTurns,
} from '../support/player.js';
import { data, fanorona, gamesOf } from '../support/program.js';

const site = usePage();
const AT_THE_CHOICE = stored({ wins: WINS[0], game: gameBefore(WINS[1], 3) });
const score = (player) => player.page.locator('.scoreboard').innerText();

test('a win carries the streak on, a loss ends it, and it can still be saved', async (t) => {
  const [win, loss] = gamesOf(data('runs/win-then-loss.fgn'));
  const player = await site.open(t);
  assert.match(
    await score(player),
    /Streak 0\s+Best 0[\s\S]*Step 0 of 300\s+Depth 2 · careless 25%/,
  );
  await player.playGame(win);
  assert.match(
    await player.card().innerText(),
    /You win[\s\S]*You took all[\s\S]*1\s+win in a row/,
  );
  await player.press(player.card().getByRole('button', { name: 'New' }));
  assert.match(await score(player), /Streak 1\s+Best 1[\s\S]*Depth 3 · careless 20%/);

  await player.playGame(loss);
  assert.match(await player.card().innerText(), /You lose[\s\S]*took all your[\s\S]*ends here/);
  await player.page.getByLabel('Your name').fill('  <b>Rabe</b> ');
  await player.press(player.card().getByRole('button', { name: 'New' }));
  await player.sees('Save your streak of 1 first?');
  await player.press(player.page.locator('dialog .save .button'));
  await player.press(player.button('Start again'));
  assert.match(await score(player), /Streak 0\s+Best 1/);
  assert.ok(!(await player.slot('game')).record.includes(SEED));

  await player.page.goto(`${site.server.url}#/hall/device`);
  await player.sees('<b>Rabe</b>');
  const record = await player.downloadFrom(player.button(/^Download/));
  assert.equal(record, data('runs/win-then-loss.fgn'));
  assert.match(fanorona(['replay', '-'], { input: record }).stdout, /1-0\n.*0-1\n$/);
  await player.press(player.link(/^Change /));
  await player.press(player.button('Remove it from this device'));
  await player.sees('If it is in the shared list');
  await player.press(player.page.locator('dialog .danger'));
  await player.sees('No streaks yet');
});

test('only stones that can capture are offered, and the others say why not', async (t) => {
  const player = await site.open(t, { storage: AT_THE_CHOICE });
  await player.sees('You must capture');
  assert.deepEqual(await player.pointsThat('can capture'), [
    'a3',
    'b1',
    'c3',
    'd1',
    'f1',
    'f4',
    'h1',
  ]);
  assert.equal(await player.page.locator('.ring.highlighted').count(), 7);
  for (const [point, reason] of [
    ['i2', 'That takes nothing'],

    ['a5', 'the computer’s stone'],
    ['e3', 'white stones first'],
  ]) {
    await player.point(point).click();
    await player.sees(reason);
  }
  await player.step('f1', 'g1');
  await player.sees('That takes nothing');
  assert.deepEqual(await player.pointsThat('step here'), ['f2']);

  const beginner = await site.open(t);
  await beginner.point('a1').click();
  await beginner.sees('no empty point');
});

test('a step that captures both ways waits for the choice, and can be cancelled', async (t) => {
  const player = await site.open(t, { storage: AT_THE_CHOICE });
  await player.step('f4', 'g4');
  const ring = (kind) =>
    player.page
      .locator(`.ring.${kind} circle:last-child`)
      .evaluateAll((all) =>
        all.map(
          (circle) =>
            `${getComputedStyle(circle).stroke} ${getComputedStyle(circle).strokeDasharray !== 'none'}`,
        ),
      );
  assert.deepEqual(await ring('approach'), Array(2).fill('rgb(200, 30, 20) false'));
  assert.deepEqual(await ring('withdrawal'), ['rgb(20, 80, 200) true']);
  await player.button('Withdraw ×1').waitFor();
  await player.press(player.button('Cancel'));
  assert.ok((await player.pointsThat('your stone')).includes('f4'));

  await player.step('f4', 'g4');
  await player.page.reload();
  await player.press(player.button('Approach ×2'));
  assert.match((await player.slot('game')).record, /f4-g4A/);
});

test('a chain shows its path, refuses used points and directions, and may be ended', async (t) => {
  const player = await site.open(t, { storage: stored({ game: gameBefore(WINS[0], 4) }) });
  await player.step('g4', 'f4');
  await player.point('g4').click();
  await player.sees('already stood on that point');
  await player.point('f3').click();
  await player.page.reload();
  await player.point('f2').click();
  await player.sees('already used that direction');
  assert.equal(await player.page.locator('.path.by-white').count(), 1);
  await player.press(player.button('End turn'));
  await player.phase('player');
  assert.match((await player.slot('game')).record, /4\. g4-f4A-f3W\s[a-i]/);
});

test('the computer’s chain is shown a step at a time, and stays marked', async (t) => {
  const player = await site.open(t, { hurried: false });
  await player.step('e2', 'e3');
  await player.sees('Step 2 of 300');
  assert.equal(await player.page.locator('.ring.highlighted').count(), 0);
  await player.sees('Step 3 of 300');
  await player.phase('player');
  assert.equal(await player.page.locator('.path.by-black').count(), 1);
  assert.equal(
    await player.page.locator('.taken.by-black').count(),
    22 - (await player.pointsThat('your stone')).length,
  );
  assert.match(
    await player.page.getByRole('status').textContent(),
    /The computer played d4 to e5, taking c3, b2, a1 by withdrawal, then e5 to e4/,
  );
});

test('at step 300 the count decides, and a draw ends the streak', async (t) => {
  const [win, draw] = gamesOf(data('runs/win-then-draw.fgn'));
  const cases = [
    [
      '',
      data('runs/won-on-count.fgn'),
      /You win[\s\S]*At step 300 you have \d+ stones and the computer has \d/,
    ],
    [
      win,
      draw,
      /A draw[\s\S]*At step 300 you have (\d+) stones? and the computer has \1\.[\s\S]*ends here/,
    ],
  ];
  for (const [wins, game, expected] of cases) {
    const from = whiteTurns(game).length - 3;
    const player = await site.open(t, { storage: stored({ wins, game: gameBefore(game, from) }) });
    await player.page.locator('.clock.near').waitFor();
    await player.sees('steps left, then more stones wins');
    await player.playGame(game, { from });
    assert.match(await player.card().innerText(), expected);
  }
});

test('the header’s New asks before it ends a streak, even after a win', async (t) => {
  const { storage, win } = aboutToWin(1);
  const player = await site.open(t, { storage });
  await win(player);
  const headerNew = player.page.locator('.scoreboard').getByRole('button', { name: 'New' });
  await headerNew.click();
  await player.sees('Give up your streak of 2?');
  await player.press(player.button('Go back'));
  assert.match(await score(player), /Streak 2/);

  await headerNew.click();
  const dialog = player.page.locator('dialog');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await player.sees('Type a name first');
  await dialog.getByLabel('Your name').fill('Voahangy');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await player.press(player.button('Start again'));
  assert.match(await score(player), /Streak 0\s+Best 2/);
  assert.equal(Object.values(await player.bodies('hall'))[0].streak, 2);

  await player.step('e2', 'e3');
  const before = await player.slot('game');
  await headerNew.click();
  assert.equal(await dialog.count(), 0);
  assert.notDeepEqual(await player.slot('game'), before);
  await headerNew.click();
  await player.page.goto(`${site.server.url}#/history`);
  await player.sees('Streak game 1');
  assert.deepEqual(await player.page.locator('.outcome').allTextContents(), ['Lost', 'Won']);
});

test('a stone can be dragged with a mouse, and tapped on an upright phone', async (t) => {
  const desk = await site.open(t);
  await desk.point('e2').dragTo(desk.point('e3'), { steps: 4 });
  await desk.sees('Step 3 of 300');

  const phone = await site.open(t, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  const board = await phone.page.locator('.board').boundingBox();
  assert.ok(board.width * board.height > 0.5 * 360 * 640);
  await phone.playTurn(whiteTurns(WINS[0])[0], (name) => phone.point(name).tap());
  await phone.point('d2').dragTo(phone.point('e3'), { steps: 4 });
  await phone.button('End turn').waitFor();
  assert.ok(await phone.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test('a double tap plays once', async (t) => {
  const player = await site.open(t, { storage: stored({ game: gameBefore(WINS[0], 2) }) });
  await player.point('d2').dblclick();
  await player.point('e3').dblclick();
  assert.match((await player.slot('game')).record, /Chain "d2-e3A"/);

  // Here End turn appears where Withdraw was.
  const chooser = await site.open(t, {
    storage: stored({ wins: WINS[0] + WINS[1], game: gameBefore(WINS[2], 3) }),
  });
  await chooser.step('f1', 'f2');
  await chooser.point('g3').click();
  await chooser.button(/^Withdraw/).dblclick({ delay: 30 });
  assert.match((await chooser.slot('game')).record, /Chain "f1-f2A-g3W"/);
});
