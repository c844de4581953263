import assert from 'node:assert/strict';
import { test } from 'node:test';
import { giveName, linkSentBy, meetingPlace } from '../support/friends.js';
import { call, gameAt, granted } from '../support/online.js';
import { usePage } from '../support/player.js';
import { fanorona } from '../support/program.js';

const site = usePage();
const NAMES = ['Soa', 'Rabe', 'Fara', 'Koto', '=Vola'];

test('an evening of five, in which all play all', async (t) => {
  const { server, open } = await meetingPlace(t, site);
  const organiser = await open('#/club', { viewport: { width: 1280, height: 720 } });
  await giveName(organiser, 'Thursdays', 'Open the club', 'The club’s name');
  const link = await linkSentBy(organiser, 'Send the link');
  const people = [];
  for (const name of NAMES) {
    const person = await open(link);
    if (name === 'Rabe') {
      await giveName(person, 'soa', 'Join');
      await person.sees('Someone here has that name');
    }
    await giveName(person, name, 'Join');
    await person.sees(`You are in, as ${name}.`);
    people.push(person);
  }
  await organiser.sees('5 players here');
  const boards = async () =>
    (await granted(call(server, `clubs/${link.split('/').at(-1)}`))).rounds.at(-1);
  const points = NAMES.map(() => 0);

  // In the first round they use their phones, and are taken to their boards.
  await organiser.press(organiser.button('Start round 1'));
  await organiser.sees('Round 1 of 5 · All play all');
  const [first, second, bye] = await boards();
  await people[bye.white].sees('You rest this round.');
  await organiser.sees(`${NAMES[bye.white]} rests this round.`);
  await people[first.white].playText('e2-e3A');
  await organiser.page.getByRole('img', { name: /White.*e3/ }).waitFor();
  await organiser.assertAccessible();
  for (const { white, black } of [first, second]) {
    for (const label of ['Menu', 'Resign', 'Resign'])
      await people[black].press(people[black].button(label));
    await people[white].sees('You win');
    points[white]++;
  }

  // Those who still look at their last game are taken to the next one too.
  await organiser.press(organiser.button('Start round 2'));
  await organiser.sees('Round 2 of 5');
  for (const { white, black, game } of (await boards()).slice(0, 2)) {
    for (const member of [white, black]) await people[member].page.waitForURL(`**/online/${game}`);
    const [{ token }] = Object.values(await people[white].bodies('seat'));
    await granted(gameAt(server, game, { white: token }).act('white', 'resign'));
    points[black]++;
  }
  await people[0].page.goto(link);

  await organiser.page.getByLabel('On wooden boards').check();
  for (const round of [3, 4, 5]) {
    await organiser.press(organiser.button(`Start round ${round}`));
    await organiser.sees(`Round ${round} of 5`);
    for (const [index, { white, black }] of (await boards()).slice(0, 2).entries()) {
      if (white === 0)
        await people[0].sees(`You play White against ${NAMES[black]}, on board ${index + 1}.`);
      await organiser.page
        .getByLabel(`The result on board ${index + 1}`)
        .first()
        .selectOption(`${NAMES[white]} wins`);
      points[white]++;
    }
  }
  await organiser.press(organiser.button('End the evening'));
  await people[0].sees('The evening is over');
  await people[0].assertAccessible();
  for (const [member, name] of NAMES.entries()) {
    const row = people[0].page.getByRole('row').filter({ hasText: name });
    assert.equal(await row.locator('b').textContent(), String(points[member]));
  }
  const record = await organiser.downloadFrom(organiser.link('Save the games'));
  assert.equal(fanorona(['replay', '-'], { input: record }).stdout.trim().split('\n').length, 10);
  assert.ok(
    (await organiser.downloadFrom(organiser.link('Save the standings'))).includes(
      `"'=Vola",${points[4]},`,
    ),
  );
});

test('an organiser adds someone with no phone, plays too, and comes back later', async (t) => {
  const { open } = await meetingPlace(t, site);
  const organiser = await open('#/club');
  await giveName(organiser, 'Thursdays', 'Open the club', 'The club’s name');
  await organiser.press(organiser.button('Players'));
  await giveName(organiser, 'Dada', 'Add', 'Someone with no phone');
  await giveName(organiser, 'Soa', 'Play too');
  await organiser.sees('You are in, as Soa.');
  await organiser.assertAccessible();
  await organiser.press(organiser.button('Close'));
  await organiser.press(organiser.button('Start round 1'));
  await organiser.sees('Board 1 · wooden');
  await organiser.section('Play').click();
  await organiser.page.reload();
  await organiser.press(organiser.link(/Thursdays/));
  await organiser.sees('against Dada, on board 1.');

  await organiser.press(organiser.button('Use another device'));
  const laptop = await open(
    await linkSentBy(organiser, 'Send the link', organiser.page.getByRole('dialog')),
  );
  await laptop.page.getByLabel('The result on board 1').selectOption('A draw');
  await laptop.button('End the evening').waitFor();
});
