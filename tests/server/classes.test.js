// Classes: the list and its cards, set work and reports, and the end of a class.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  classInSession,
  drawRequest,
  handIn,
  makeClass,
  seeClass,
  setWork,
  signIn,
  teach,
} from '../support/classes.js';
import { classroomServer, joinTeacher } from '../support/classroom.js';
import { hallServer, host, hostedServer, SECRET, sql } from '../support/hall.js';
import { call, denied, granted, order, seeded } from '../support/online.js';
import { actAs, addDevice, devicesOf, downloadOf, makePlayer, syncAs } from '../support/players.js';
import { fanorona } from '../support/program.js';

const LONG_NAME = 'RANDRIANAMPOINIMERINA Hery Nomenjanahary Fitiavana';
const ANIMAL = { kind: 'animal', level: 2 };

const numbered = (count, stem = 'Pupil') =>
  Array.from({ length: count }, (_, i) => `${stem} ${i + 1}`);
const classesOf = (server, { key }) => granted(call(server, 'classes', undefined, key));
const namesIn = async (server, made) =>
  (await seeClass(server, made)).pupils.map(({ name }) => name);

/** Each write takes a turn of the writer, as the pulses that erase do. */
async function erased(server, table) {
  while (sql(server.db, `SELECT count(*) FROM ${table}`) !== '0') await call(server, 'players', {});
}

test('a card signs a pupil in on any number of devices, however it is typed', async (t) => {
  const server = await hallServer(t);
  const made = await makeClass(server, [` ${LONG_NAME} `, 'Soa']);
  const [card] = made.cards;
  assert.match(card.code, /^[0-9A-Z]{5} [0-9A-Z]{5}$/);
  assert.equal((await seeClass(server, made)).pupils[0].seen, null);

  const first = await signIn(server, card);
  assert.deepEqual([first.id, first.name, first.class], [card.id, LONG_NAME, made.id]);
  assert.deepEqual(await signIn(server, card, { key: first.key }), first);
  const code = card.code.toLowerCase().replace(' ', '-').replaceAll('0', 'o');
  for (let more = 0; more < 20; more++) assert.equal((await signIn(server, { code })).id, card.id);
  await denied(devicesOf(server, first), 403, 'shut_out');

  const pupil = await signIn(server, card);
  assert.equal((await granted(devicesOf(server, pupil))).name, LONG_NAME);
  assert.deepEqual(await classesOf(server, pupil), {
    classes: [{ id: made.id, name: 'CM2', role: 'pupil' }],
    mayTeach: false,
  });
  assert.deepEqual(await classesOf(server, made.teacher), {
    classes: [{ id: made.id, name: 'CM2', role: 'teacher' }],
    mayTeach: true,
  });
  const { you, pupils } = await seeClass(server, made, pupil);
  assert.deepEqual([you.name, you.seen > 0, pupils], [LONG_NAME, true, undefined]);
  assert.ok(!sql(server.db, '.dump').includes(card.code.replace(' ', '')));
});

test('a request that is sent again makes nothing twice, and gives the same cards', async (t) => {
  const server = await hallServer(t);
  const teacher = await makePlayer(server);
  const request = drawRequest();
  const twice = async (send) => [await granted(send()), await granted(send())];
  const [{ id }, again] = await twice(() =>
    call(server, 'classes', { name: 'CM2', request }, teacher.key),
  );
  assert.equal(again.id, id);
  const other = await makePlayer(server, 'Rabe');
  const others = await granted(call(server, 'classes', { name: 'CM1', request }, other.key));
  assert.notEqual(others.id, id);

  const made = { id, teacher };
  const names = ['Soa', 'Rabe', 'soa', 'Soa'];
  const [added, repeated] = await twice(() => teach(server, made, 'add', { names, request }));
  assert.deepEqual(repeated, added);
  assert.deepEqual(
    added.pupils.map(({ name, namesake }) => `${name} ${namesake}`),
    ['Soa 1', 'Rabe 1', 'soa 2', 'Soa 3'],
  );
  assert.equal(new Set(added.cards.map(({ code }) => code)).size, 4);
  for (const list of [['Soa'], [...names, 'Noro'], ['Noro', ...names.slice(1)]])
    await denied(teach(server, made, 'add', { names: list, request }), 409, 'conflict');

  const [, { work }] = await twice(() =>
    teach(server, made, 'set-work', { work: ANIMAL, request }),
  );
  assert.equal(work.length, 1);
  const pupils = added.cards.map((card) => card.id);
  const started = await twice(() => teach(server, made, 'tournament', { pupils, request }));
  assert.equal(started[1].tournament, started[0].tournament);
  assert.equal(sql(server.db, 'SELECT count(*) FROM clubs'), '1');
});

test('a new card shuts out the devices of the old one, and keeps the work', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe']);
  const [soa, rabe] = made.pupils;
  const second = await addDevice(server, soa);
  const { code: pending } = await granted(actAs(server, soa, 'new-code'));
  await granted(syncAs(server, soa, null, [{ name: 'note/', text: 'Mahafinaritra' }]));

  const replace = { pupils: [soa.id], replaces: [made.cards[0].card], request: drawRequest() };
  const { cards, pupils } = await granted(teach(server, made, 'new-card', replace));
  assert.ok(cards[0].card > made.cards[0].card);
  assert.deepEqual(
    pupils.map(({ card, present }) => [card, present]),
    [
      [cards[0].card, false],
      [made.cards[1].card, true],
    ],
  );
  for (const device of [soa, second]) await denied(devicesOf(server, device), 403, 'shut_out');
  for (const code of [made.cards[0].code, pending])
    await denied(call(server, 'devices', { code }), 403, 'wrong_code');
  await granted(devicesOf(server, rabe));

  const back = await signIn(server, cards[0]);
  assert.deepEqual((await granted(teach(server, made, 'new-card', replace))).cards, cards);
  assert.equal((await granted(syncAs(server, back))).documents[0].text, 'Mahafinaritra');
});

test('an old request for cards, sent again after a newer one, changes no card', async (t) => {
  const server = await hallServer(t);
  const made = await makeClass(server, ['Soa', 'Rabe']);
  const replacing = (cards) => ({
    pupils: cards.map(({ id }) => id),
    replaces: cards.map(({ card }) => card),
    request: drawRequest(),
  });
  const ask = (body) => teach(server, made, 'new-card', body);
  const [old, lost] = [replacing(made.cards.slice(1)), replacing(made.cards)];
  const { cards: older } = await granted(ask(old));
  const { cards: newer } = await granted(ask(replacing(older)));
  const rabe = await signIn(server, newer[0]);

  for (const late of [old, lost]) await denied(ask(late), 409, 'conflict');
  for (const replaces of [undefined, [], ['1']])
    await denied(ask({ ...old, replaces }), 400, 'malformed');
  await denied(call(server, 'devices', { code: older[0].code }), 403, 'wrong_code');
  await granted(devicesOf(server, rabe));
  for (const card of [made.cards[0], newer[0]]) await signIn(server, card);
});

test('40 children who each mistype nine times get in, and guessing is still limited', async (t) => {
  const server = await hallServer(t);
  const { cards } = await makeClass(server, numbered(40));
  const guess = (key) => call(server, 'devices', { code: 'AAAAA AAAAA', key });
  await Promise.all(
    cards.map(async (card) => {
      const key = drawRequest();
      for (let slip = 0; slip < 9; slip++) await denied(guess(key), 403, 'wrong_code');
      assert.equal((await signIn(server, card, { key })).id, card.id);
    }),
  );
  const key = drawRequest();
  const guesses = await Promise.all(Array.from({ length: 20 }, () => guess(key)));
  assert.ok(guesses.some(({ body }) => body.error.code === 'too_many_guesses'));
});

test('a pupil cannot rename or delete their player, teach, publish or have a recovery code', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe']);
  const [soa, rabe] = made.pupils;
  for (const action of ['rename', 'delete', 'new-recovery'])
    await denied(actAs(server, soa, action, { name: 'Koto' }), 403, 'not_allowed');
  await denied(call(server, 'classes', { name: 'Mine' }, soa.key), 403, 'not_allowed');
  await denied(call(server, 'collections', { record: '1. e2-e3A *' }, soa.key), 403, 'not_allowed');
  await denied(teach(server, { ...made, teacher: soa }, 'delete'), 403, 'wrong_token');
  await denied(handIn(server, made, soa, {}, rabe.id), 403, 'wrong_token');
});

test('in a classroom only the teacher makes classes', async (t) => {
  const server = await classroomServer(t);
  const [teacher, visitor] = [await joinTeacher(server), await makePlayer(server)];
  assert.equal((await classesOf(server, visitor)).mayTeach, false);
  await denied(call(server, 'classes', { name: 'Mine' }, visitor.key), 403, 'not_allowed');
  const { id } = await makeClass(server, [], { teacher });
  assert.deepEqual(await classesOf(server, await joinTeacher(server)), {
    classes: [{ id, name: 'CM2', role: 'teacher' }],
    mayTeach: true,
  });
});

test('a teacher reaches no pupil and no work of another class', async (t) => {
  const server = await hallServer(t);
  const [own, other] = [await makeClass(server, ['Soa']), await makeClass(server, ['Rabe'])];
  const work = await setWork(server, other, ANIMAL);
  const before = await seeClass(server, other);
  const pupil = other.cards[0].id;
  for (const action of ['new-card', 'rename-pupil', 'remove-pupil', 'tournament'])
    await denied(
      teach(server, own, action, { pupil, pupils: [pupil], name: 'Koto' }),
      404,
      'not_found',
    );
  await denied(handIn(server, own, own.teacher, {}, pupil), 404, 'not_found');
  await granted(teach(server, own, 'remove-work', { work: work.id }));
  const report = { work: { [work.id]: { done: 1, of: 1 } } };
  const { pupils } = await granted(handIn(server, own, own.teacher, report, own.cards[0].id));
  assert.deepEqual(pupils[0].report.work, {});
  assert.deepEqual(await seeClass(server, other), before);
});

test('a pupil is present from asking until they leave, and nobody is after a restart', async (t) => {
  let server = await hallServer(t);
  const made = await makeClass(server, ['Soa', 'Rabe']);
  const present = async () => (await seeClass(server, made)).pupils.map((one) => one.present);
  const [soa, rabe] = await Promise.all(made.cards.map((card) => signIn(server, card)));
  assert.deepEqual(await present(), [false, false]);
  for (const pupil of [soa, rabe]) await seeClass(server, made, pupil);
  assert.deepEqual(await present(), [true, true]);
  await granted(actAs(server, soa, 'shut-out'));
  assert.deepEqual(await present(), [false, true]);
  await server.stop();
  server = await hallServer(t, { db: server.db });
  assert.deepEqual(await present(), [false, false]);
});

test('work is kept as it was set, and goes from the reports when it is removed', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa']);
  const tasks = [
    { kind: 'path', steps: ['step', 'approach'] },
    { kind: 'puzzles', theme: 'chain', count: 5 },
    ANIMAL,
    { kind: 'collection', collection: '23456789ab', title: '<b>"Vela"</b> & ô' },
  ];
  for (const task of tasks) await setWork(server, made, { ...task, id: 'mine', unknown: 1 });
  const { work } = await seeClass(server, made, made.pupils[0]);
  assert.deepEqual(
    work.map(({ id, set, ...task }) => task),
    tasks,
  );
  const done = Object.fromEntries(work.map(({ id }) => [id, { done: 1, of: 2 }]));
  await granted(handIn(server, made, made.pupils[0], { work: done }));
  await granted(teach(server, made, 'remove-work', { work: work[0].id }));
  const { you } = await granted(handIn(server, made, made.pupils[0], { work: done }));
  delete done[work[0].id];
  assert.deepEqual(you.report.work, done);
});

test('reports merge alike in any order, and finished work stays finished', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, numbered(6));
  const ids = [];
  for (let i = 0; i < 3; i++) ids.push((await setWork(server, made, ANIMAL)).id);
  const report = (progress, mistakes) => ({
    work: Object.fromEntries(progress.map(([done, of], i) => [ids[i], { done, of }])),
    mistakes,
  });
  // biome-ignore format: a report to a line
  const reports = [
    report([[0, 0], [7, 10], [0, 0]], { openRuns: 3 }),
    report([[3, 5], [5, 5], [0, 4]], { openRuns: 1, stoppedEarly: 2 }),
    report([[2, 9], [0, 0]], {}),
  ];
  // biome-ignore format: as above
  const merged = report([[3, 5], [5, 5], [0, 4]], { openRuns: 3, stoppedEarly: 2 });
  const random = seeded(26);
  for (const pupil of made.pupils)
    for (const left = [...reports, ...reports]; left.length > 0; ) {
      const [next] = left.splice(random(left.length), 1);
      await granted(handIn(server, made, random(2) ? pupil : made.teacher, next, pupil.id));
    }
  for (const { report } of (await seeClass(server, made)).pupils) assert.deepEqual(report, merged);
});

test('bad input is refused with its cause and place, and changes nothing', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa']);
  const [soa] = made.pupils;
  const { id } = await setWork(server, made, ANIMAL);
  const before = await seeClass(server, made);
  const refusals = [
    ['add', {}, 400, /list of one name or more/],
    ['add', { names: ['Rabe', 7] }, 400, /name 2 is not a string/],
    ['add', { names: ['Rabe', 'Noro', ' '] }, 422, /^name 3: .*can be seen/],
    ['add', { names: ['a'.repeat(81)] }, 422, /^name 1: .*at most 80 characters, not 81/],
    ['add', { names: ['Ra\0be'] }, 422, /U\+0000/],
    ['add', { names: ['Rabe'], request: '1' }, 400, /32 to 64/],
    ['add', { names: numbered(150) }, 409, /at most 150 pupils, and this one has 1/],
    ['add', { names: numbered(600) }, 400, /more than 512/],
    ['add', { names: ['a'.repeat(70_000)] }, 413, /64 KiB/],
    ['new-card', { pupils: soa.id }, 400, /must be a list/],
    ['new-card', { pupils: [soa.id, soa.id] }, 400, /given twice/],
    ['new-card', { pupils: [soa.id, 3] }, 400, /pupil 2 is not an id/],
    ['rename', { name: '' }, 422, /can be seen/],
    ['set-work', { work: { kind: 'essay' } }, 400, /path, puzzles, animal or collection/],
    ['set-work', { work: { kind: 'path', steps: [] } }, 400, /1 to 100/],
    ['set-work', { work: { kind: 'path', steps: ['<b>'] } }, 400, /a step is named/],
    ['set-work', { work: { kind: 'puzzles', count: 1 } }, 400, /a theme is named/],
    ['set-work', { work: { kind: 'puzzles', theme: 'a', count: 101 } }, 400, /1 to 100, not 101/],
    ['set-work', { work: { kind: 'animal', level: 9 } }, 400, /1 to 8, not 9/],
    ['set-work', { work: { kind: 'collection', collection: 'x', title: '' } }, 400, /the id/],
    ['tournament', {}, 409, /needs two pupils, not 1/],
    ['tournament', { rules: 'chess' }, 422, /chess/],
    ['expel', {}, 400, /no action 'expel'/],
  ];
  for (const [action, body, status, message] of refusals) {
    const answer = await teach(server, made, action, body);
    assert.equal(answer.status, status, `${action}: ${JSON.stringify(answer.body)}`);
    assert.match(answer.body.error.message, message);
  }
  const good = { [id]: { done: 1, of: 1 } };
  const kinds = Object.fromEntries(numbered(33).map((name) => [name.replace(' ', ''), 1]));
  for (const [report, message] of [
    [{ work: [] }, /objects "work" and "mistakes"/],
    [{ work: { [id]: { done: 2, of: 1 } } }, RegExp(`^work '${id}': "done" is 2`)],
    [{ work: { [id]: { done: -1, of: 1 } } }, /whole number/],
    [{ work: good, mistakes: { '=1+1': 1 } }, /a mistake is named/],
    [{ work: good, mistakes: { openRuns: 'many' } }, /"openRuns" must be a whole number/],
    [{ work: good, mistakes: kinds }, /at most 32 kinds/],
  ])
    assert.match((await handIn(server, made, soa, report)).body.error.message, message);
  await denied(handIn(server, made, made.teacher, {}), 400, 'malformed');
  assert.deepEqual(await seeClass(server, made), before);
});

test('the fullest class fits its requests, and each limit then holds', async (t) => {
  const server = await hallServer(t);
  const made = await makeClass(server, numbered(150, 'ô'.repeat(76)));
  await Promise.all(Array.from({ length: 60 }, () => setWork(server, made, ANIMAL)));
  await denied(teach(server, made, 'set-work', { work: ANIMAL }), 409, 'full');
  const pupils = made.cards.map(({ id }) => id);
  const report = {
    work: Object.fromEntries(
      (await seeClass(server, made)).work.map(({ id }) => [id, { done: 1, of: 1 }]),
    ),
    mistakes: Object.fromEntries(Array.from({ length: 32 }, (_, i) => [`kind${i}`, i])),
  };
  const answer = await granted(handIn(server, made, made.teacher, report, pupils[149]));
  assert.deepEqual(answer.pupils[149].report, report);
  assert.equal((await granted(teach(server, made, 'new-card', { pupils }))).cards.length, 150);
  assert.match(await denied(teach(server, made, 'tournament', { pupils }), 409, 'full'), /64/);

  const { teacher } = made;
  for (let more = 1; more < 20; more++) await makeClass(server, [], { teacher });
  await denied(call(server, 'classes', { name: 'CM1' }, teacher.key), 409, 'full');
});

test('an address may add only so many pupils and classes in an hour', async (t) => {
  const server = await hallServer(t, { args: ['--per-address', '2'] });
  const made = await makeClass(server, numbered(40));
  await denied(teach(server, made, 'add', { names: ['Soa'] }), 429, 'address_limit');
  await denied(call(server, 'classes', { name: 'CM1' }, made.teacher.key), 429, 'address_limit');
  assert.equal((await namesIn(server, made)).length, 40);
});

test("the host's screening of names does not reach a class", async (t) => {
  const server = await hostedServer(t);
  const teacher = await makePlayer(server);
  await granted(order(server, 'refuse', 'rabe, pupil'));
  await granted(order(server, 'hold', 'on'));
  const made = await makeClass(server, ['Rabe', '#12'], { teacher, name: 'Rabe' });
  assert.deepEqual(await namesIn(server, made), ['Rabe', '#12']);
  assert.deepEqual((await granted(call(server, 'host', undefined, SECRET))).waiting, []);
});

test('a removed pupil is deleted with all that they stored, and the others stay', async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe', 'Soa']);
  const [soa, rabe] = made.pupils;
  await granted(syncAs(server, soa, null, [{ name: 'note/', text: 'Mahafinaritra' }]));
  await granted(handIn(server, made, soa, { mistakes: { openRuns: 1 } }));
  await granted(teach(server, made, 'remove-pupil', { pupil: soa.id }));
  const { name, pupils } = await granted(
    teach(server, made, 'rename-pupil', { pupil: rabe.id, name: 'Soa' }),
  );
  assert.deepEqual([name, ...pupils.map(({ namesake }) => namesake)], ['CM2', 3, 2]);
  await denied(devicesOf(server, soa), 403, 'shut_out');
  await denied(call(server, 'devices', { code: made.cards[0].code }), 403, 'wrong_code');
  await denied(call(server, `players/${soa.id}`), 404, 'not_found');
  assert.doesNotMatch(sql(server.db, '.dump'), /Mahafinaritra|openRuns|Rabe/);
});

test("correcting a name's capitals keeps the number that is on its card", async (t) => {
  const server = await hallServer(t);
  const made = await makeClass(server, ['SOA', 'Soa']);
  const renaming = { pupil: made.cards[0].id, name: 'Soa' };
  const { pupils } = await granted(teach(server, made, 'rename-pupil', renaming));
  assert.deepEqual(
    pupils.map(({ name, namesake }) => `${name} ${namesake}`),
    ['Soa 1', 'Soa 2'],
  );
});

test('a class outlasts the classroom, and stays private on an ordinary site', async (t) => {
  const classroom = await classroomServer(t);
  const teacher = await joinTeacher(classroom);
  const made = await classInSession(classroom, ['Soa', 'Rabe'], { teacher });
  const { tournament } = await granted(teach(classroom, made, 'tournament'));
  await classroom.stop();
  const site = await hostedServer(t, { db: classroom.db });
  assert.deepEqual(await namesIn(site, made), ['Soa', 'Rabe']);
  await granted(call(site, `clubs/${tournament}`, undefined, made.pupils[0].key));
  await denied(call(site, `clubs/${tournament}`), 401, 'no_token');
  await denied(call(site, 'teacher', {}, SECRET), 404, 'not_found');
});

test("a teacher's download has the classes, and a pupil's only their own part", async (t) => {
  const server = await hallServer(t);
  const made = await classInSession(server, ['Soa', 'Rabe']);
  await makeClass(server, ['Noro']);
  const [soa] = made.pupils;
  const { id } = await setWork(server, made, ANIMAL);
  const report = { work: { [id]: { done: 1, of: 1 } }, mistakes: { openRuns: 2 } };
  await granted(handIn(server, made, soa, report));
  await granted(syncAs(server, soa, null, [{ name: 'note/', text: 'Mahafinaritra' }]));
  for (const [player, names, documents] of [
    [made.teacher, ['Soa', 'Rabe'], 0],
    [soa, ['Soa'], 1],
  ]) {
    const { held } = await downloadOf(server, player);
    const { work, mistakes } = held.pupils[0];
    assert.deepEqual(
      [
        held.player[0].name,
        held.classes.map(({ name }) => name),
        held.work.map(({ task }) => task),
      ],
      [player.name, ['CM2'], [ANIMAL]],
    );
    assert.deepEqual(
      [held.pupils.map(({ name }) => name), { work, mistakes }, held.documents.length],
      [names, report, documents],
    );
  }
});

const ENDINGS = {
  'its teacher deletes it': (server, made) => granted(teach(server, made, 'delete')),
  'its teacher is deleted': (server, made) => granted(actAs(server, made.teacher, 'delete')),
  "the host's page deletes it": (server, { id }) => granted(order(server, 'delete', `class/${id}`)),
  "the host's command deletes it": (server, { id }) => host(server, 'delete', `class/${id}`),
};

for (const [how, end] of Object.entries(ENDINGS))
  test(`nothing of a class is left once ${how}`, async (t) => {
    const server = await hostedServer(t);
    const made = await classInSession(server, ['Soa', 'Rabe'], { name: 'Sekoly' });
    const [soa] = made.pupils;
    const { id } = await setWork(server, made, ANIMAL);
    await granted(handIn(server, made, soa, { work: { [id]: { done: 1, of: 1 } } }));
    await granted(syncAs(server, soa, null, [{ name: 'note/', text: 'Mahafinaritra' }]));
    const { tournament } = await granted(teach(server, made, 'tournament'));
    await end(server, made);
    await erased(server, 'classes');
    await denied(devicesOf(server, soa), 403, 'shut_out');
    await denied(call(server, `clubs/${tournament}`), 404, 'not_found');
    await erased(server, 'accounts WHERE leaving');
    assert.doesNotMatch(sql(server.db, '.dump'), /Soa|Rabe|Sekoly|Mahafinaritra|Pupil |"animal"/);
    assert.equal(sql(server.db, 'PRAGMA foreign_key_check'), '');
  });

test("the host finds a class by its name or its teacher's, and sees no pupil's", async (t) => {
  const server = await hostedServer(t);
  const made = await makeClass(server, ['Soa', 'Rabe'], { name: 'Sekoly' });
  const found = (text) => JSON.parse(host(server, 'list', '--json', '--find', text)).classes;
  const subject = `class/${made.id}`;
  for (const text of ['seko', 'vola'])
    assert.deepEqual(found(text), [{ subject, name: 'Sekoly', teacher: 'Madame Vola', pupils: 2 }]);
  assert.deepEqual(found('rabe'), []);
  await granted(teach(server, made, 'tournament', { pupils: made.cards.map(({ id }) => id) }));
  assert.deepEqual(host(server, 'list').trim().split('\n').slice(2), [
    `player/${made.teacher.id}\tshown\tMadame Vola`,
    `${subject}\t2 pupils\tSekoly`,
  ]);
  await denied(order(server, 'delete', 'class/none'), 404, 'not_found');
  const { stderr } = fanorona(['host', 'delete', `player/${made.teacher.id}`, '--db', server.db]);
  assert.match(stderr, /only a class can be deleted/);
});
