// A whole lesson through the page alone, at a classroom's address, where the page is no secure context.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { insecure } from '../support/browser.js';
import { classroomServer } from '../support/classroom.js';
import { visit } from '../support/family.js';
import { usePage } from '../support/player.js';
import { useCard } from '../support/pupils.js';
import { puzzleShown, solve } from '../support/puzzles.js';
import { chooseFiles, gridOf, printCards } from '../support/teachers.js';

const site = usePage();

async function solveSetPuzzle(pupil) {
  await visit(pupil, '#/you/class');
  await pupil.press(pupil.link(/^Trap: /));
  await solve(pupil, await puzzleShown(pupil));
}

test('a class runs from its list to its tournament, over plain HTTP', async (t) => {
  const server = await classroomServer(t);
  const teacher = await site.open(t, { url: insecure(server.teacherLink), newcomer: true });
  const { page } = teacher;
  await teacher.sees('You have no class yet.');
  await teacher.press(teacher.section('You'));
  await teacher.press(teacher.link('Your classes'));
  await teacher.press(teacher.button('New class'));
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await page.getByLabel('The class’s name').fill('CM2');
  await teacher.press(teacher.button('Make the class'));
  await page.getByLabel('Choose a file').setInputFiles('tests/data/class-lists/two-classes.xlsx');
  await teacher.press(teacher.button('CM2 A'));
  await teacher.press(teacher.button('Add 5 pupils'));

  const cards = await printCards(teacher);
  const [jean, helene, hery, otherJean, marie] = cards;
  assert.deepEqual([jean.name, otherJean.name], ['RAKOTO Jean', 'RAKOTO Jean (2)']);
  assert.equal(jean.address, insecure(server.url).replace(/\/$/, ''));

  await teacher.press(teacher.link('Work'));
  await teacher.press(teacher.button('Set work'));
  await page.getByRole('radio', { name: 'Puzzles' }).check();
  await page.getByLabel('Theme').selectOption('trap');
  await page.getByLabel('How many?').fill('1');
  await teacher.press(teacher.button('Set it'));
  await teacher.sees('0 of 5 done');

  const atSchool = () => site.open(t, { url: insecure(server.url), newcomer: true });
  const [first, second] = [await atSchool(), await atSchool()];
  await useCard(first, otherJean);
  await solveSetPuzzle(first);
  await visit(first, '#/you/class');

  // Hélène does hers at home, in the one file, and gives the teacher what she saved there.
  await useCard(second, helene);
  const takenHome = await second.downloadFrom(second.button('Save my work'));
  const oneFile = pathToFileURL(resolve('build/fanorona.html'));
  const home = await site.open(t, { url: `${oneFile}#/you/history`, offline: true });
  await chooseFiles(home, 'Import', { 'work.json': takenHome });
  await home.sees('Brought in');
  await solveSetPuzzle(home);
  await visit(home, '#/you/class');
  const broughtBack = await home.downloadFrom(home.button('Save my work'));
  await teacher.press(teacher.button('Hand in files'));
  await chooseFiles(teacher, 'Choose files', { 'work.json': broughtBack });
  await teacher.sees('Handed in for RASOA Hélène, with 1 of 1 finished.');
  await teacher.press(teacher.button('Close'));
  assert.deepEqual(await teacher.bodies('puzzle'), {});

  await teacher.sees('2 of 5 done');
  await teacher.sees('5 pupils · 2 here now');
  assert.deepEqual(await gridOf(teacher), [
    [jean.name, '–Not begun'],
    [`${helene.name} · Here now`, 'Done'],
    [hery.name, '–Not begun'],
    [`${otherJean.name} · Here now`, 'Done'],
    [marie.name, '–Not begun'],
  ]);

  await teacher.press(teacher.button('Start a tournament'));
  await teacher.press(teacher.button('Start with 2 pupils'));
  await teacher.sees('Round 1 of 1');
  const pupils = [first, second];
  for (const pupil of pupils) {
    await pupil.page.evaluate(() => dispatchEvent(new Event('online')));
    await pupil.page.waitForURL(/#\/online\//);
  }
  await first.sees(helene.name);
  await second.sees(otherJean.name);
  await first.press(first.button('Menu'));
  await first.press(first.button(/^Resign/));
  await first.press(first.page.locator('dialog .danger'));
  await page.locator('.standings tbody tr:first-child', { hasText: helene.name }).waitFor();
  await second.card().waitFor();
  await teacher.press(teacher.button('End the tournament'));
  await second.press(second.link('Back to the tournament'));
  for (const one of [teacher, second]) {
    await one.sees('The tournament is over');
    const said = `${await one.page.title()} ${await one.page.locator('main').innerText()}`;
    assert.doesNotMatch(said, /club|evening/i);
  }
});
