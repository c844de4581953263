// A teacher's page: on a second visit, on a second device, and with a server that fails.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { insecure } from '../support/browser.js';
import { handIn, makeClass, seeClass, setWork, signIn, teach } from '../support/classes.js';
import { visit } from '../support/family.js';
import { call } from '../support/online.js';
import { usePage } from '../support/player.js';
import { data } from '../support/program.js';
import { chooseFiles, gridOf, printCards } from '../support/teachers.js';

const site = usePage();

const openClass = (t, { id, teacher }, part = 'work') =>
  site.openAs(t, teacher, { url: `${insecure(site.server.url)}#/you/class/${id}/${part}` });

const namesIn = async (made) => (await seeClass(site.server, made)).pupils.map(({ name }) => name);

async function paste(teacher, list) {
  await teacher.page.getByLabel('One pupil on each line').fill(list);
  await teacher.press(teacher.button('Read the list'));
}

/** The server acts on the next action, but its answer never comes. */
const loseAnswer = ({ page }) =>
  page.route(
    '**/actions',
    async (route) => {
      await route.fetch({
        url: route.request().url().replace(insecure(site.server.url), site.server.url),
      });
      await route.abort();
    },
    { times: 1 },
  );

test('a list is asked about and corrected, and neither a lost answer nor a second list doubles it', async (t) => {
  const made = await makeClass(site.server);
  const teacher = await openClass(t, made);
  const { page } = teacher;
  await paste(teacher, 'Soa\n"Koto');
  await teacher.sees('Line 2 has a quotation mark');
  await paste(teacher, `Rabe,Soa,Ankatso\nRabe,Soa,Itaosy\nBe,${'Koto'.repeat(20)},Ivato`);
  await teacher.assertAccessible();
  await page.getByLabel('Column 3: Ankatso, Itaosy, Ivato').uncheck();
  await teacher.press(teacher.button('Go on'));
  await teacher.sees('Line 2: Two pupils have this name.');
  await teacher.sees('Line 3: A name is at most 80 characters.');
  assert.ok(await teacher.button('Add 3 pupils').isDisabled());
  await page.getByLabel('Name on line 3').fill('Be Koto');
  await teacher.assertAccessible();

  await loseAnswer(teacher);
  await teacher.press(teacher.button('Add 3 pupils'));
  await teacher.sees('The server did not answer.');
  await teacher.sees('3 pupils · 0 here now');
  await teacher.press(teacher.button('Add 3 pupils'));
  const cards = await printCards(teacher);
  assert.deepEqual(await namesIn(made), ['Rabe Soa', 'Rabe Soa', 'Be Koto']);
  assert.equal((await signIn(site.server, cards[2])).name, 'Be Koto');

  await teacher.press(teacher.link('Add pupils'));
  await paste(teacher, '1. RABE Soa\n2. Vola\n3. Soa Rabe');
  await teacher.sees('1 to add · 2 already in the class');
  await teacher.sees('Not on this list, but staying in the class: Be Koto');
  await teacher.press(teacher.button('Add 1 pupil'));
  await teacher.sees('4 pupils');
  assert.deepEqual(await namesIn(made), ['Rabe Soa', 'Rabe Soa', 'Be Koto', 'Vola']);
});

test('cards print again, eight to a page, but never with a dead code, and no export has them', async (t) => {
  const names = Array.from(
    { length: 9 },
    (_, i) => `${'RANDRIANAMPOINIMERINA '.repeat(3)}Soa ${i}`,
  );
  const made = await makeClass(site.server, names, { name: 'Ambohimanarina '.repeat(5).trim() });
  const teacher = await openClass(t, made, 'pupils');
  const { page } = teacher;
  await teacher.sees('This browser does not have the codes of 9 pupils.');
  await teacher.press(teacher.button('Replace those cards'));
  await teacher.press(teacher.button('Replace'));
  const cards = await printCards(teacher);
  for (const format of ['A4', 'Letter'])
    assert.equal(String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length, 2);

  await teacher.press(teacher.button(/Soa 0/));
  await teacher.assertAccessible();
  await teacher.press(teacher.button('Replace the card'));
  await teacher.press(teacher.button('Replace'));
  const code = await page.locator('dialog .card-code').textContent();
  assert.equal((await signIn(site.server, { code })).name, names[0]);
  const refused = await call(site.server, 'devices', { code: cards[0].code });
  assert.equal(refused.body.error.code, 'wrong_code');

  await teach(site.server, made, 'new-card', { pupils: [made.cards[1].id] });
  await page.reload();
  await teacher.sees('This browser does not have the code of 1 pupil.');
  assert.deepEqual(await printCards(teacher), [{ ...cards[0], code }, ...cards.slice(2)]);
  await visit(teacher, '#/you/history');
  const exported = await teacher.downloadFrom(teacher.button('Export all'));
  assert.ok(!exported.includes(code) && !exported.includes('RANDRIA'));
});

test('the grid and its CSV are true of the reports, and names stay text', async (t) => {
  const names = ['=1+1', '007', '1-2', 'Mars 3', 'Soa "Be", Hélène', '<b>Koto</b>'];
  const made = await makeClass(site.server, names, { name: 'CM2 (B)' });
  const steps = await setWork(site.server, made, { kind: 'path', steps: ['points', 'rows'] });
  const report = (index, done, mistakes) =>
    handIn(
      site.server,
      made,
      made.teacher,
      { work: { [steps.id]: { done, of: 2 } }, mistakes },
      made.cards[index].id,
    );
  await report(0, 2, { room: 3, longChains: 2 });
  await report(5, 1, { longChains: 2, unheardOf: 9 });
  const teacher = await openClass(t, made);
  const mistake = teacher.page.locator('.class-mistake');
  await teacher.sees('Taking a chain too far', mistake);
  await teacher.sees('Made 4 times, by 2 pupils', mistake);
  await teacher.assertAccessible();
  const grid = await gridOf(teacher);
  assert.deepEqual(grid[0], ['=1+1', 'Done', 'Losing the fight for safe steps']);
  assert.deepEqual(grid[5], ['<b>Koto</b>', '1/2', 'Taking a chain too far']);

  const saving = teacher.page.waitForEvent('download');
  const csv = await teacher.downloadFrom(teacher.button('Download as CSV'));
  assert.match((await saving).suggestedFilename(), /^CM2-B-\d{4}-\d\d-\d\d\.csv$/);
  assert.equal(csv[0], '\ufeff');
  assert.deepEqual(Papa.parse(csv.trim()).data.slice(1), [
    ["'=1+1", '1', '2', '2', 'Losing the fight for safe steps'],
    ["'007", '0', '0', '2', ''],
    ["'1-2", '0', '0', '2', ''],
    ["'Mars 3", '0', '0', '2', ''],
    ['Soa "Be", Hélène', '0', '0', '2', ''],
    ["'<b>Koto</b>", '0', '1', '2', 'Taking a chain too far'],
  ]);

  await loseAnswer(teacher);
  await teacher.press(teacher.button('Set work'));
  await teacher.page.getByRole('radio', { name: 'An animal' }).check();
  await teacher.page.getByRole('radio', { name: 'Gecko' }).check();
  await teacher.press(teacher.button('Set it'));
  await teacher.sees('The server did not answer.');
  await teacher.press(teacher.button('Set it'));
  await teacher.press(teacher.button('Set its lesson'));
  await teacher.button('Set its lesson').waitFor({ state: 'detached' });
  await teacher.press(teacher.button(/1 of 6 done/));
  await teacher.sees('5 pupils have not finished');
  await teacher.press(teacher.button('Withdraw this work'));
  await teacher.press(teacher.page.locator('dialog .danger'));
  await teacher.page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.deepEqual(
    (await seeClass(site.server, made)).work.map(({ id, set, ...task }) => task),
    [
      { kind: 'animal', level: 3 },
      { kind: 'path', steps: ['stopping'] },
    ],
  );
});

test('a collection that is set is published for the pupils', async (t) => {
  const made = await makeClass(site.server, ['Soa']);
  const teacher = await openClass(t, made);
  await teacher.sees('No work is set yet.');
  await visit(teacher, '#/study');
  await teacher.press(teacher.page.locator('.desk-tools > :nth-child(2)'));
  await teacher.page
    .locator('dialog .file input')
    .setInputFiles('tests/data/formats/collection-1.fgn');
  await teacher.page.locator('.chapters li').first().waitFor();
  await visit(teacher, '#/you');
  await teacher.press(teacher.link('Your classes'));
  await teacher.press(teacher.link('CM2'));
  await teacher.press(teacher.button('Set work'));
  await teacher.page.getByRole('radio', { name: 'A collection' }).check();
  await teacher.press(teacher.button('Set it'));
  await teacher.sees('0 of 1 done');
  const [work] = (await seeClass(site.server, made)).work;
  const { body } = await call(site.server, `collections/${work.collection}`);
  assert.equal(body.title, work.title);
});

test('a file is counted only for its own pupil, or for one whom the teacher names', async (t) => {
  const made = await makeClass(site.server, ['Soa', 'Koto']);
  const work = await setWork(site.server, made, { kind: 'animal', level: 2 });
  const exportOf = (...documents) =>
    JSON.stringify({ format: 'fanorona-export', version: 2, documents });
  const documentIn = (sample, kind) =>
    Object.values(JSON.parse(data(`formats/${sample}.json`)))
      .filter((text) => text.startsWith('{'))
      .map((text) => JSON.parse(text))
      .find((document) => document.kind === kind);
  const beaten = { ...documentIn('documents-1', 'level'), id: '2' };
  const teacher = await openClass(t, made);
  await teacher.press(teacher.button('Hand in files'));
  await chooseFiles(teacher, 'Choose files', {
    'stranger.json': exportOf(documentIn('documents-1-class', 'class'), beaten),
    'cut.json': exportOf(beaten).slice(0, 60),
    'notes.txt': 'Soa',
    'unsigned.json': exportOf(beaten),
  });
  await teacher.sees('it belongs to Rasoa Hélène of CM2, who is not in this class');
  await teacher.sees('this export is cut short');
  await teacher.sees('This is not a pupil’s saved work.');
  await teacher.page.getByLabel('Whose is it?').selectOption({ label: 'Koto' });
  await teacher.press(teacher.button('Count it for Koto'));
  await teacher.sees('Handed in for Koto, with 1 of 1 finished.');
  const { pupils } = await seeClass(site.server, made);
  assert.deepEqual(
    pupils.map(({ report }) => report.work),
    [{}, { [work.id]: { done: 1, of: 1 } }],
  );
});

test('the page outlasts a silent server, and renames, removes and deletes', async (t) => {
  const made = await makeClass(site.server, ['Soa', 'Koto']);
  const teacher = await openClass(t, made, 'pupils');
  const { page } = teacher;
  await teacher.press(teacher.button(/^Soa/));
  await teacher.press(teacher.button('Rename'));
  await page.getByLabel('Name', { exact: true }).fill('Soa Be');
  await page.context().setOffline(true);
  await teacher.press(teacher.button('Rename'));
  await teacher.sees('The server did not answer.');
  await page.context().setOffline(false);
  await teacher.press(teacher.button('Rename'));
  await teacher.press(teacher.button('Close'));
  await teacher.press(teacher.button(/^Koto/));
  await teacher.press(teacher.button('Remove'));
  await teacher.press(page.locator('dialog .danger'));
  await teacher.sees('1 pupil ·');
  assert.deepEqual(await namesIn(made), ['Soa Be']);

  await teacher.press(teacher.button('Delete the class'));
  await teacher.press(teacher.button('Delete'));
  await teacher.sees('Tick the box first.');
  await page.getByRole('checkbox').check();
  await teacher.press(teacher.button('Delete'));
  await teacher.sees('You have no class yet.');
  assert.deepEqual(await teacher.bodies('class-cards'), {});
  await visit(teacher, `#/you/class/${made.id}`);
  await teacher.sees('This class has been deleted, or is not yours.');
});
