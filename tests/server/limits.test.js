import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask, hallServer, holdLock, post, save } from '../support/hall.js';
import { data, gamesOf, makeRun } from '../support/program.js';

const RUN = data('runs/run-of-3.fgn');
const MIB = 1 << 20;

/** A raw connection. `heard` is all that the server says before it closes. */
async function dial(t, server) {
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  t.after(() => socket.destroy());
  await once(socket, 'connect');
  let text = '';
  socket.on('data', (part) => {
    text += part;
  });
  socket.on('error', () => {});
  return Object.assign(socket, {
    heard: new Promise((resolve) => socket.on('close', () => resolve(text))),
  });
}

const postHead = (headers) => `POST /api/hall HTTP/1.1\r\nHost: test\r\n${headers}\r\n\r\n`;

test('a request is at most 4 MiB, however it is sent', async (t) => {
  const server = await hallServer(t);
  const padded = (size) => JSON.stringify({ name: 'Rabe', record: RUN }).padEnd(size);
  assert.equal((await post(server, padded(4 * MIB))).status, 201);
  for (const body of [padded(4 * MIB + 1), new Blob([padded(5 * MIB)]).stream()]) {
    const { status, body: answer } = await post(server, body);
    assert.deepEqual([status, answer.error.code], [413, 'too_large']);
  }
  for (const start of [
    postHead('Content-Length: 999999999'),
    postHead('Content-Length: 9999999\r\nExpect: 100-continue'),
    postHead('Transfer-Encoding: chunked') + '0'.repeat(6 * MIB),
  ]) {
    const socket = await dial(t, server);
    socket.write(start);
    assert.match(await socket.heard, /^HTTP\/1.1 413 [\s\S]*"too_large"/);
  }
});

test('what is not HTTP is refused, and headers may take 16 KiB', async (t) => {
  const server = await hallServer(t);
  const cookie = (bytes) => postHead(`Connection: close\r\nCookie: a=${'x'.repeat(bytes)}`);
  for (const [text, answer] of [
    [cookie(16_200), /^HTTP\/1.1 400 [\s\S]*the body is not JSON/],
    [cookie(20_000), /^HTTP\/1.1 400 [\s\S]*"malformed".*headers pass 16 KiB/],
    // These never get past the library.
    ['hello\r\n\r\n', /^$/],
    [postHead('Content-Length: -1'), /^HTTP\/1.1 400 /],
  ]) {
    const socket = await dial(t, server);
    socket.write(text);
    assert.match(await socket.heard, answer);
  }
  const socket = await dial(t, server);
  socket.write('GET /healthz HTTP/1.1\r\n\r\nGET /?\x1b[2J HTTP/1.1\r\nConnection: close\r\n\r\n');
  assert.match(await socket.heard, /"ok"\}HTTP\/1.1 \d/);
  await server.stop();
  assert.equal(server.log.match(/Z 127.0.0.1 /g).length, 4);
  assert.ok(!server.log.includes('\x1b'));
});

test('a body that is not read is never taken for the next request', async (t) => {
  const server = await hallServer(t);
  const body = 'GET /api/hall HTTP/1.1\r\nConnection: close\r\n\r\n';
  for (const [start, answers] of [
    [`HEAD / HTTP/1.1\r\nContent-Length: ${body.length}`, 1],
    [`TRACE /nowhere HTTP/1.1\r\nContent-Length: ${body.length}`, 1],
    ['POST /api/hall HTTP/1.1\r\nTransfer-Encoding: gzip, chunked', 1],
    ['HEAD / HTTP/1.1\r\nContent-Length: 0', 2],
  ]) {
    const socket = await dial(t, server);
    socket.write(`${start}\r\n\r\n${body}`);
    assert.equal((await socket.heard).match(/HTTP\/1.1 \d/g).length, answers, start);
  }
});

test('an answer states its length, to HTTP/1.0 and CONNECT too', async (t) => {
  const server = await hallServer(t);
  for (const line of ['GET /healthz HTTP/1.0', 'CONNECT test:80 HTTP/1.1']) {
    const socket = await dial(t, server);
    socket.end(`${line}\r\n\r\n`);
    const [head, body] = (await socket.heard).split('\r\n\r\n');
    assert.match(head, new RegExp(`^Content-Length: ${body.length}$`, 'm'));
  }
});

test('a run is at most 1,000 wins, and is refused before any is searched', async (t) => {
  const server = await hallServer(t);
  const { status, body } = await save(server, gamesOf(RUN)[0].repeat(1001));
  assert.deepEqual([status, body.error.code], [413, 'too_many_wins']);
});

test('an address saves 60 times a minute, and is forwarded only by a trusted proxy', async (t) => {
  for (const trusted of [false, true]) {
    const server = await hallServer(t, { args: trusted ? ['--trust-proxy'] : [] });
    for (let i = 0; i < 60; i++)
      assert.equal((await post(server, '', `192.0.2.${i}, 198.51.100.1`)).status, 400);
    const { status, headers } = await save(server, RUN, 'Rabe', '198.51.100.1');
    assert.equal(status, 429);
    assert.ok(headers.get('Retry-After') >= 1 && headers.get('Retry-After') <= 60);
    assert.equal((await save(server, RUN, 'Rabe', '198.51.100.2')).status, trusted ? 201 : 429);
    assert.equal((await ask(server, 'api/hall')).status, 200);
  }
});

test('connections past the cap are refused, until one closes', async (t) => {
  const server = await hallServer(t, { args: ['--max-connections', '2'] });
  const [first] = [await dial(t, server), await dial(t, server)];
  assert.match(
    await (await dial(t, server)).heard,
    /^HTTP\/1.1 503 [\s\S]*Retry-After[\s\S]*"busy"/,
  );
  first.end();
  await first.heard;
  assert.equal((await ask(server, 'healthz')).status, 200);
});

test('a client that sends a byte at a time meets the deadline', async (t) => {
  const server = await hallServer(t, { args: ['--deadline', '1'] });
  const [slow, idle] = [await dial(t, server), await dial(t, server)];
  slow.write(postHead('Content-Length: 1000'));
  const drip = setInterval(() => slow.write(' '), 100);
  t.after(() => clearInterval(drip));
  assert.match(await slow.heard, /^HTTP\/1.1 408 /);
  assert.equal(await idle.heard, '');
});

test('uploads share a budget, which small requests do not need', async (t) => {
  const server = await hallServer(t);
  const sockets = await Promise.all(Array.from({ length: 8 }, () => dial(t, server)));
  for (const socket of sockets)
    socket.write(postHead(`Content-Length: ${4 * MIB}`) + ' '.repeat(4 * MIB - 1));
  assert.match(await Promise.race(sockets.map(({ heard }) => heard)), /^HTTP\/1.1 503 /);
  assert.equal((await save(server, RUN)).status, 201);
});

test('stalled uploads make way for one that is moving', async (t) => {
  const server = await hallServer(t);
  for (let i = 0; i < 4; i++) {
    const socket = await dial(t, server);
    const start = postHead(`Content-Length: ${4 * MIB}`) + ' '.repeat(4 * MIB - 1);
    await new Promise((resolve) => socket.write(start, resolve));
  }
  await sleep(200);
  const large = JSON.stringify({ name: 'Rabe', record: RUN }).padEnd(3 * MIB);
  assert.equal((await post(server, large)).status, 201);
});

test('a short run does not wait behind long ones', async (t) => {
  const server = await hallServer(t);
  const records = [1, 2].map((seed) => makeRun(seed, 60));
  const short = makeRun(3, 1);
  const answered = [];
  const send = async (name, record) => {
    assert.equal((await save(server, record, name)).status, 201);
    answered.push(name);
  };
  const long = records.map((record) => send('long', record));
  await sleep(20);
  await Promise.all([...long, send('short', short)]);
  assert.equal(answered[0], 'short');
});

test('the queue of runs is bounded, and stopping answers all that wait', async (t) => {
  const server = await hallServer(t);
  const release = await holdLock(t, server.db);
  const saves = Array.from({ length: 40 }, () => save(server, RUN));
  assert.match((await Promise.race(saves)).body.error.message, /too many runs are waiting/);
  assert.equal((await ask(server, 'api/hall')).status, 200);
  await sleep(200);
  const stopped = server.stop();
  for (const { status } of await Promise.all(saves)) assert.equal(status, 503);
  await release();
  assert.equal(await stopped, 0);
});

test('a client that leaves before its answer does no harm', async (t) => {
  const server = await hallServer(t);
  const body = JSON.stringify({ name: 'Rabe', record: data('runs/with-a-cut.fgn') });
  for (let i = 0; i < 10; i++) {
    const socket = await dial(t, server);
    socket.write(postHead(`Content-Length: ${body.length}`) + body, () => socket.resetAndDestroy());
    await socket.heard;
  }
  assert.equal((await post(server, body)).body.streak, 5);
});

test('a client that leaves with its "100 Continue" unsent does no harm', async (t) => {
  const server = await hallServer(t);
  const release = await holdLock(t, server.db);
  const deaf = () => connect(new URL(server.url).port, '127.0.0.1').pause();
  const get = 'GET /icon-512.png HTTP/1.1\r\n\r\n';
  const answered = async () => {
    for (let seen = ''; !seen || seen !== server.log; await sleep(50)) seen = server.log;
    return server.log.match(/GET/g).length;
  };
  // The first socket finds how many unread answers fill one, so that the second is just full.
  const [first, second] = [deaf(), deaf()];
  first.write(get.repeat(1000));
  const fitting = (await answered()) - 1;
  first.destroy();
  const body = JSON.stringify({ name: 'Rabe', record: RUN });
  second.write(
    get.repeat(fitting) + postHead(`Content-Length: ${body.length}\r\nExpect: 100-continue`),
  );
  await answered();
  second.write(body);
  await sleep(50);
  second.resetAndDestroy();
  await sleep(50);
  await release();
  assert.equal((await post(server, body)).body.streak, 3);
});

test('out of descriptors, the server waits and then goes on', async (t) => {
  const server = await hallServer(t, { launcher: ['sh', '-c', 'ulimit -n 40; exec "$@"', 'sh'] });
  const sockets = await Promise.all(Array.from({ length: 40 }, () => dial(t, server)));
  await sleep(300);
  for (const socket of sockets) socket.destroy();
  assert.equal((await ask(server, 'healthz')).status, 200);
  assert.ok(server.log.length < 1000);
});
