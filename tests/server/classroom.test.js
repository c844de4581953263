// `serve --classroom`: what it prints, and who becomes its teacher.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { classroomServer, joinTeacher } from '../support/classroom.js';
import { hallServer, hostedServer, SECRET } from '../support/hall.js';
import { call, denied, granted } from '../support/online.js';
import { actAs, devicesOf, makePlayer } from '../support/players.js';
import { scratchFolder } from '../support/program.js';

const pageOf = async (server, path = '') => (await fetch(new URL(path, server.url))).text();

test('a classroom prints its address first, and says when pupils cannot reach it', async (t) => {
  const server = await classroomServer(t);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(server.secret, /^[0-9a-f]{32}$/);
  assert.equal(server.teacherLink, `${server.url}#/you/teach/${server.secret}`);
  await server.prints(/Pupils cannot connect, as --host names only this computer/);
  assert.doesNotMatch(server.output, /█/);
  await joinTeacher(server);
  await server.stop();
  assert.match(server.log, /POST \/api\/teacher 201/);
  assert.ok(!server.log.includes(server.secret));
});

test('only a classroom says that it is one, in its page and by its route', async (t) => {
  const [classroom, site] = await Promise.all([classroomServer(t), hostedServer(t)]);
  for (const path of ['', 'index.html']) {
    assert.match(await pageOf(classroom, path), /<meta name="classroom"/);
    assert.doesNotMatch(await pageOf(site, path), /<meta name="classroom"/);
  }
  assert.match(await pageOf(site, 'classroom.html'), /not_found/);
  const { id } = await joinTeacher(classroom);
  assert.deepEqual(await granted(call(classroom, 'site')), { teacher: id, addresses: null });
  assert.deepEqual(await granted(call(site, 'site')), { teacher: null, addresses: null });
  await denied(call(site, 'teacher', { name: 'Soa' }, SECRET), 404, 'not_found');
  await denied(call(await hallServer(t), 'teacher', { name: 'Soa' }), 404, 'not_found');
});

test('each start has a new secret and the same teacher', async (t) => {
  const first = await classroomServer(t);
  const teacher = await joinTeacher(first, { name: 'Ramatoa Soa' });
  const { id } = await granted(call(first, 'classes', { name: 'CM2' }, teacher.key));
  await first.stop();

  const second = await classroomServer(t, { db: first.db });
  await denied(call(second, 'teacher', { name: 'Koto' }, first.secret), 403, 'wrong_token');
  const again = await joinTeacher(second);
  assert.deepEqual([again.id, again.name], [teacher.id, 'Ramatoa Soa']);
  for (const { key } of [teacher, again]) {
    const { classes } = await granted(call(second, 'classes', undefined, key));
    assert.deepEqual(classes, [{ id, name: 'CM2', role: 'teacher' }]);
  }
  await granted(call(second, 'host', undefined, second.secret));
});

test('being on the same computer, or a player, makes nobody the teacher', async (t) => {
  const server = await classroomServer(t);
  const koto = await makePlayer(server, 'Koto');
  await denied(call(server, 'teacher', { name: 'Koto' }), 401, 'no_token');
  await denied(call(server, 'teacher', { key: koto.key }, server.secret), 409, 'conflict');
  assert.equal((await granted(call(server, 'classes', undefined, koto.key))).mayTeach, false);
  await denied(call(server, 'teacher', { name: 'Koto' }, koto.key), 403, 'wrong_token');
});

async function useUpGuesses(server) {
  const guess = () => call(server, 'teacher', { name: 'Koto' }, 'a wrong secret');
  for (let count = 0; count < 5; count++) await denied(guess(), 403, 'wrong_token');
  await denied(guess(), 429, 'too_many_guesses');
}

test("pupils at the teacher's address cannot keep the teacher out", async (t) => {
  const server = await classroomServer(t, { args: ['--per-address', '1'] });
  for (const name of ['Soa', 'Rabe', 'Koto']) await makePlayer(server, name);
  await denied(call(server, 'players', { name: 'Noro' }), 429, 'address_limit');
  await useUpGuesses(server);
  await joinTeacher(server);
  await granted(call(server, 'host', undefined, server.secret));
});

test('the link always lets the teacher in', async (t) => {
  const server = await classroomServer(t);
  await granted(call(server, 'host', { action: 'hold', subject: 'on' }, server.secret));
  const first = await joinTeacher(server);
  await joinTeacher(server, { key: first.key });
  assert.equal((await granted(devicesOf(server, first))).devices.length, 1);

  let last = first;
  for (let more = 0; more < 20; more++) last = await joinTeacher(server);
  await denied(devicesOf(server, first), 403, 'shut_out');
  assert.equal((await granted(devicesOf(server, last))).devices.length, 20);

  await granted(actAs(server, last, 'delete'));
  const next = await joinTeacher(server, { name: 'Naivo' });
  assert.equal((await granted(call(server, `players/${next.id}`))).name, 'Naivo');
  await denied(devicesOf(server, last), 403, 'shut_out');
});

test("the host's own secret is used, is escaped in the link, and cannot be guessed at will", async (t) => {
  const secret = 'a/b #c %d "$(e)"';
  const server = await classroomServer(t, { env: { FANORONA_HOST_SECRET: secret } });
  assert.equal(server.secret, secret);
  assert.match(server.teacherLink, /teach\/[\w%]+$/);
  await joinTeacher(server);
  await useUpGuesses(server);
  await denied(call(server, 'teacher', {}, secret), 429, 'too_many_guesses');
});

/** With it first on the path, a browser only notes its link and its open files. */
function mockBrowser() {
  const folder = scratchFolder();
  const noted = `${folder}/noted`;
  const script = `{ echo "$1"; ls -l /proc/$$/fd/; } >${noted}.part; mv ${noted}.part ${noted}`;
  writeFileSync(`${folder}/xdg-open`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { noted, env: { PATH: `${folder}:${process.env.PATH}`, DISPLAY: ':none' } };
}

/** Runs its arguments in its own place, with a terminal whose text is passed on. */
const IN_TERMINAL = [
  'python3',
  '-c',
  `import os, sys
reader, terminal = os.openpty()
if os.fork():
    os.dup2(terminal, 1)
    os.dup2(terminal, 2)
    os.execv(sys.argv[1], sys.argv[1:])
os.close(terminal)
try:
    while True: os.write(1, os.read(reader, 4096).replace(b"\\r", b""))
except OSError: pass`,
];

test('the browser is opened only from a terminal, and holds no file of the server', async (t) => {
  const [piped, shown] = [mockBrowser(), mockBrowser()];
  await (await classroomServer(t, { env: piped.env })).prints(/Pupils/);
  const server = await classroomServer(t, { env: shown.env, launcher: IN_TERMINAL });
  while (!existsSync(shown.noted)) await setTimeout(10);
  const [link, ...files] = readFileSync(shown.noted, 'utf8').split('\n');
  assert.equal(link, server.teacherLink);
  assert.doesNotMatch(files.join(), /socket|hall\.db|eventpoll/);
  assert.ok(!existsSync(piped.noted));

  await joinTeacher(server);
  await server.stop();
  assert.doesNotMatch(server.output, /POST/, 'the log would scroll the QR code away');
});
