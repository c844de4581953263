// A pupil's part in a class, over plain HTTP as in a classroom.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { insecure } from '../support/browser.js';
import { makeClass, seeClass, setWork, signIn, teach } from '../support/classes.js';
import { classroomServer, joinTeacher } from '../support/classroom.js';
import { addPlayer, everything, identities, pressAndReload, visit } from '../support/family.js';
import { fromMenu } from '../support/friends.js';
import { hallServer } from '../support/hall.js';
import { resignedBy, reviewedGames, storageOf, studyWasm, TOO_FAR } from '../support/kept-games.js';
import { call, granted } from '../support/online.js';
import { aboutToWin, SEED, usePage, WINS } from '../support/player.js';
import { askToLeave, leave, typeCard, useCard } from '../support/pupils.js';
import { puzzleShown, solve } from '../support/puzzles.js';

const site = usePage();
const ONE_TRAP = { kind: 'puzzles', theme: 'trap', count: 1 };
const HANDED_IN = 'Your teacher has all that you have done.';

const open = (t, options, server = site.server) =>
  site.open(t, { url: insecure(server.url), ...options });

const reportsIn = async (made, server = site.server) =>
  (await seeClass(server, made)).pupils.map(({ report }) => report);

const namesHere = async (player) =>
  (await identities(player)).flatMap(({ account }) => account?.pupil?.name ?? []).sort();

/** The page asks after its class whenever the network comes back. */
const askAgain = ({ page }) => page.evaluate(() => dispatchEvent(new Event('online')));

async function solveSetPuzzle(player) {
  await visit(player, '#/you/class');
  await player.press(player.link(/^Traps?: /));
  await solve(player, await puzzleShown(player));
}

async function importText(player, label, text) {
  const file = { name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await player.page.getByLabel(label, { exact: true }).setInputFiles(file);
}

/** Storage in which this pupil is signed in. */
const storedPupil = ({ id, key, name, class: group }, owner = '') => ({
  [`${owner}fanorona.player`]: JSON.stringify({
    version: 1,
    name: 'Pupil',
    account: { id, key, syncs: true, pupil: { class: group, name } },
  }),
});

test('a classroom asks for a card first, and the work is handed in and leaves with the pupil', async (t) => {
  const server = await classroomServer(t);
  const made = await makeClass(server, ['Soa', 'Soa'], { teacher: await joinTeacher(server) });
  const work = await setWork(server, made, ONE_TRAP);
  await setWork(server, made, { kind: 'path', steps: ['rows', 'bait'] });
  const computer = await open(t, { newcomer: true }, server);
  await computer.sees('What your teacher sees');
  await typeCard(computer, { code: 'AAAAA AAAAA' });
  await computer.sees('No card has that code');
  await computer.assertAccessible();

  // This computer's clock is years slow.
  await computer.page.clock.setSystemTime(new Date('2012-01-01'));
  const card = { code: made.cards[1].code.toLowerCase().replace(' ', '-') };
  await useCard(computer, card, 'Soa (2)');
  await computer.sees('2 left to do');
  await computer.assertAccessible();
  await solveSetPuzzle(computer);
  await computer.press(computer.page.getByRole('link', { name: 'That work is done. Next' }));
  await computer.page.waitForURL(/lessons\/rows/);
  await visit(computer, '#/you/class');
  await computer.sees(HANDED_IN);
  const [first, second] = (await seeClass(server, made)).pupils;
  assert.deepEqual([first.present, first.report.work], [false, {}]);
  assert.deepEqual([second.present, second.report.work[work.id]], [true, { done: 1, of: 1 }]);

  const otherTab = await computer.secondTab();
  await otherTab.sees('1 left to do');
  await otherTab.page.evaluate(() => sessionStorage.setItem('fanorona.board', '[White "Soa"]'));
  await leave(computer);
  await otherTab.page.locator('.introduction').waitFor();
  assert.doesNotMatch(JSON.stringify(await everything(computer)), /Soa|puzzle|CM2/);
  const left = await otherTab.page.evaluate(async () => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()).map(({ name }) => name),
  ]);
  assert.deepEqual(
    left.filter((key) => /^fanorona(\.|-documents|$)/.test(key)),
    [],
  );
  await otherTab.page.close();

  await visit(computer, `#/you/card/${made.cards[0].code.replace(' ', '')}`);
  await computer.page.waitForURL(/card$/);
  await computer.press(computer.button('Sign in'));
  await computer.sees('2 left to do');
  await useCard(computer, card, 'Soa (2)');
  await visit(computer, '#/learn');
  await computer.sees(/^1 of \d+ tried/);
  assert.match(await computer.page.locator('.next-step').getAttribute('href'), /lessons\/rows/);
});

test('puzzles from before the work do not count, though they were solved by a fast clock', async (t) => {
  const made = await makeClass(site.server, ['Fara']);
  const work = await setWork(site.server, made, ONE_TRAP);
  const { id } = studyWasm.pickPuzzle(1000, 'trap', undefined, [], 1);
  const solved = storageOf('puzzle', { [id]: [{ what: 'solved', at: work.set + 3_600_000 }] });
  const storage = { ...storedPupil(await signIn(site.server, made.cards[0])), ...solved };
  const computer = await open(t, { storage });
  await visit(computer, '#/you/class');
  await computer.sees('0 of 1 done');
  await computer.sees(HANDED_IN);
  assert.deepEqual((await reportsIn(made))[0].work, { [work.id]: { done: 0, of: 1 } });
});

test('a card never takes over the work that is at a computer, and finds its own again', async (t) => {
  const made = await makeClass(site.server, ['Naivo', 'Hery']);
  const work = await setWork(site.server, made, { kind: 'animal', level: 6 });
  const [naivo, hery] = made.cards;
  const computer = await open(t, { storage: storageOf('game', { won: resignedBy('black', 6) }) });
  await visit(computer, '#/you/join');
  await computer.page.getByLabel('Code', { exact: true }).fill(naivo.code);
  await computer.press(computer.button('Join'));
  await computer.sees('1 left to do');
  assert.deepEqual(await computer.bodies('game'), {});
  await useCard(computer, hery);
  await useCard(computer, naivo);
  assert.deepEqual(await namesHere(computer), ['Hery', 'Naivo']);
  await leave(computer);
  assert.deepEqual(await namesHere(computer), ['Hery']);
  assert.deepEqual(Object.keys(await computer.bodies('game')), ['won'], 'the guest is playing');
  for (const report of await reportsIn(made)) assert.equal(report.work[work.id]?.done ?? 0, 0);
});

test('leaving erases nothing until the server has it all, a run in play too', async (t) => {
  const made = await makeClass(site.server, ['Fara']);
  const [card] = made.cards;
  const pupil = storedPupil(await signIn(site.server, card));
  const storage = { ...pupil, ...aboutToWin(2).storage, ...reviewedGames([TOO_FAR]) };
  const cut = (route) => route.abort();
  const setUp = (context) => context.route('**/sync', cut);
  const computer = await open(t, { storage, setUp });
  await computer.press(await askToLeave(computer));
  await computer.sees('the class cannot be reached. Nothing has been erased.');
  assert.match(await computer.downloadFrom(computer.button('Save my work').last()), /"kind":"run"/);
  assert.equal(await computer.button(/erase it here/).count(), 0);
  await computer.page.context().unroute('**/sync', cut);
  await pressAndReload(computer, computer.button('Try again'));
  assert.deepEqual(await namesHere(computer), []);
  assert.deepEqual((await reportsIn(made))[0].mistakes, { longChains: 1 });

  await useCard(computer, card);
  await visit(computer, '#/');
  await computer.sees('Streak 2');
});

test('where the site has no room, the work is erased only after it has been saved', async (t) => {
  const server = await hallServer(t, { args: ['--sync-quota', '1'] });
  const { cards } = await makeClass(server, ['Fara']);
  const storage = { ...storedPupil(await signIn(server, cards[0])), ...aboutToWin(2).storage };
  const computer = await open(t, { storage }, server);
  await computer.press(await askToLeave(computer));
  await computer.sees('The site has no room for some of your work');
  const erase = computer.button('I have the file: erase it here');
  assert.equal(await erase.count(), 0);
  await computer.downloadFrom(computer.button('Save my work').last());
  await pressAndReload(computer, erase);
  assert.deepEqual(await namesHere(computer), []);
});

test('a ninth pupil takes the place of one whose work could be sent', async (t) => {
  const made = await makeClass(site.server, [...'ABCDEFGHI']);
  const work = await setWork(site.server, made, { kind: 'animal', level: 6 });
  const pupils = await Promise.all(made.cards.slice(0, 8).map((card) => signIn(site.server, card)));
  // A is playing, with a card that no longer works. B has beaten the animal, and not yet said so.
  await granted(teach(site.server, made, 'new-card', { pupils: [pupils[0].id] }));
  const [beaten] = Object.values(storageOf('level', { 6: true }));
  const owners = pupils.map((pupil, i) => storedPupil(pupil, i ? `o${i}:` : ''));
  const storage = Object.assign({ 'o1:fanorona.o1/level/6': beaten }, ...owners);
  const computer = await open(t, { storage });
  await useCard(computer, made.cards[8]);
  assert.deepEqual(await namesHere(computer), [...'ACDEFGHI']);
  await computer.sees('1 left to do');
  assert.equal((await reportsIn(made))[1].work[work.id].done, 1);
});

test('a replaced card keeps the work, and the real name is never sent', async (t) => {
  const made = await makeClass(site.server, ['Ravaka']);
  const work = await setWork(site.server, made, ONE_TRAP);
  const { storage, win } = aboutToWin(0);
  const pupil = await signIn(site.server, made.cards[0]);
  const phone = await open(t, { storage: { ...storage, ...storedPupil(pupil) } });
  const sent = [];
  phone.page.on('request', (request) => {
    if (!request.url().endsWith('/sync')) sent.push(request.postData() ?? '');
  });
  const { name: alias } = await granted(call(site.server, `players/${pupil.id}`));
  await visit(phone, '#/you/player');
  await phone.sees(`Everyone else on this site sees “${alias}”`);
  await visit(phone, '#/you/class');
  await phone.sees('1 left to do');
  await phone.sees(HANDED_IN);

  const { cards } = await granted(teach(site.server, made, 'new-card', { pupils: [pupil.id] }));
  await askAgain(phone);
  await phone.sees('Your card no longer works');
  await solveSetPuzzle(phone);
  await visit(phone, '#/');
  await win(phone);
  const saved = phone.page.waitForResponse('**/api/hall');
  await phone.press(phone.button('Save'));
  assert.equal((await (await saved).json()).name, alias);
  assert.doesNotMatch(sent.join(), /Ravaka/);

  await typeCard(phone, made.cards[0]);
  await phone.sees('No card has that code');
  await useCard(phone, cards[0]);
  await phone.sees(HANDED_IN);
  assert.equal((await reportsIn(made))[0].work[work.id].done, 1);

  await granted(teach(site.server, made, 'remove-pupil', { pupil: pupil.id }));
  await askAgain(phone);
  await phone.press(phone.button('Play on without the class'));
  await phone.press(phone.button('Play on'));
  await phone.page.locator('.figures').waitFor();
  assert.doesNotMatch(JSON.stringify(await everything(phone)), /Ravaka/);
  assert.equal(Object.keys(await phone.bodies('puzzle')).length, 1);
});

test('a streak that was saved at home reaches the Hall without the real name', async (t) => {
  const server = await hallServer(t);
  const made = await makeClass(server, ['Ravaka']);
  const pupil = await signIn(server, made.cards[0]);
  await granted(teach(server, made, 'new-card', { pupils: [pupil.id] }));
  const run = { seed: SEED, name: 'Ravaka', streak: 1, date: '2026-01-01', record: WINS[0] };
  const storage = { ...storedPupil(pupil), ...storageOf('hall', { [SEED]: run }) };
  let saved;
  const setUp = (context) => {
    saved = context.waitForEvent('response', (one) => one.url().endsWith('/api/hall') && one.ok());
  };
  const phone = await open(t, { storage, setUp }, server);
  await visit(phone, '#/you/class');
  await phone.sees('Your card no longer works');
  await askAgain(phone);
  assert.equal((await (await saved).json()).name, 'Pupil');
});

test('work goes home to the one file and comes back, and is never taken for another’s', async (t) => {
  const made = await makeClass(site.server, ['Lova', 'Mamy']);
  const work = await setWork(site.server, made, ONE_TRAP);
  const record = '[Collection "Openings"]\n[Chapter "Vakiloha"]\n[Exercise "White"]\n\n1. e2-e3A *';
  const { id, title } = await granted(
    call(site.server, 'collections', { record }, made.teacher.key),
  );
  const reading = await setWork(site.server, made, { kind: 'collection', collection: id, title });
  const school = await open(t);
  await useCard(school, made.cards[0]);
  await school.sees('2 left to do');
  await school.sees(HANDED_IN);
  const taken = await school.downloadFrom(school.button('Save my work'));

  const url = `${pathToFileURL(resolve('build/fanorona.html'))}#/you/history`;
  const home = await site.open(t, { url, offline: true });
  const blank = await home.downloadFrom(home.button('Export all'));
  // Someone at home has beaten an animal.
  const beaten = Object.values(storageOf('level', { 6: true })).map((text) => JSON.parse(text));
  await importText(home, 'Import', JSON.stringify({ ...JSON.parse(blank), documents: beaten }));
  await home.sees('Brought in');
  await importText(home, 'Import', taken);
  await home.sees('would be mixed with Lova’s');
  await addPlayer(home, 'Lova');
  await visit(home, '#/you/history');
  await importText(home, 'Import', taken);
  await home.sees('The work set for your class is under Learn');
  await home.press(home.section('Learn'));
  await home.sees('2 left to do');
  await solveSetPuzzle(home);
  await home.press(home.page.getByRole('link', { name: 'That work is done. Next' }));
  await home.press(home.link(/Vakiloha/).first());
  await home.press(home.button('Show the answer'));
  await home.playText('e2-e3A');
  await home.sees('come back in 10 minutes');
  await home.page.clock.setFixedTime(Date.now() + 10 * 60_000);
  await visit(home, '#/you/class');
  await home.sees('1 left to do');
  await home.press(home.link(/Openings/));
  await home.press(home.link(/Vakiloha/).first());
  await home.playText('e2-e3A');
  await home.press(home.page.getByRole('link', { name: 'All done! Your work' }));
  const done = await home.downloadFrom(home.button('Save my work'));

  await useCard(school, made.cards[1]);
  await importText(school, 'Bring in work from home', done);
  await school.sees('Nothing was imported: this is the work of another pupil, Lova.');
  await importText(school, 'Bring in work from home', blank);
  await school.sees('does not say whose work it is');
  await visit(school, '#/you/history');
  await importText(school, 'Import', done);
  await school.sees('this is the work of another pupil, Lova');
  assert.deepEqual(await school.bodies('puzzle'), {});

  await useCard(school, made.cards[0]);
  await importText(school, 'Bring in work from home', done);
  await school.sees('Nothing left to do');
  await school.sees(HANDED_IN);
  const reports = await reportsIn(made);
  assert.deepEqual(
    reports.map((report) => [work, reading].map(({ id }) => report.work[id]?.done ?? 0)),
    [
      [1, 1],
      [0, 0],
    ],
  );

  const teacher = await site.openAs(t, made.teacher, { url: `${site.server.url}#/you/history` });
  await importText(teacher, 'Import', done);
  await teacher.sees('Brought in');
  assert.deepEqual(await teacher.bodies('class'), {}, 'the file makes no pupil of a player');
});

test('a tournament calls a pupil from any screen, and the teacher’s key runs it', async (t) => {
  const made = await makeClass(site.server, ['Tiana', 'Koto', 'Bema', 'Vero']);
  const [tiana, koto, bema] = made.cards;
  const phone = await open(t);
  await useCard(phone, tiana);
  await visit(phone, '#/learn');
  const rival = await signIn(site.server, koto);
  const pupils = [tiana.id, koto.id];
  const { tournament } = await granted(teach(site.server, made, 'tournament', { pupils }));
  await askAgain(phone);
  await phone.press(phone.page.getByRole('link', { name: 'Tournament Go to your game' }));
  await phone.sees('Koto', phone.page.locator('.distant'));

  const url = `${insecure(site.server.url)}#/club/${tournament}`;
  const laptop = await site.openAs(t, made.teacher, { url });
  await laptop.press(laptop.button('Players'));
  await laptop.press(laptop.page.locator('li', { hasText: 'Vero' }).getByRole('button'));
  await laptop.page.locator('li', { hasText: 'Vero' }).getByText('Remove').waitFor();
  await laptop.press(laptop.button('Close'));

  const { rounds } = await granted(call(site.server, `clubs/${tournament}`, undefined, rival.key));
  const [{ game }] = rounds[0];
  await granted(call(site.server, `games/${game}/actions`, { action: 'resign' }, rival.key));
  await phone.link('Back to the tournament').waitFor();
  await laptop.button('Start round 2').waitFor();
  assert.match(await laptop.downloadFrom(laptop.button('Save the standings')), /Tiana/);
  await laptop.press(laptop.page.locator('.club-tables a'));
  await laptop.card().waitFor();
  await visit(phone, '#/you/history');
  await phone.sees('Koto', phone.page.locator('.history'));
  await visit(phone, `#/analyse/game/online-${game}`);
  await fromMenu(phone, 'Share');
  await phone.button('Copy record').waitFor();
  assert.equal(await phone.button('Put in a web page').count(), 0, 'it would carry both names');
  await phone.press(phone.button('Close'));

  await useCard(phone, bema);
  await phone.press(phone.link(/^Tournament/));
  await phone.press(phone.button('Join'));
  await phone.sees('You are in, as Bema');
  await phone.button('Stop playing in the tournament').waitFor();
});
