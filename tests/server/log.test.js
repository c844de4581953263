import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { PROGRAM, scratchFolder } from '../support/program.js';

const REQUESTS = 5000;

/** A server that has answered more than its log can hold, with nobody reading that log. */
async function unheardServer(t) {
  const child = spawn(PROGRAM, ['serve', '--port', '0', '--db', `${scratchFolder()}/hall.db`]);
  t.after(() => child.kill('SIGKILL'));
  const [address] = await once(child.stdout, 'data');
  const socket = connect(new URL(address).port, '127.0.0.1');
  const head = `GET /healthz?${'x'.repeat(200)} HTTP/1.1\r\n`;
  socket.write(`${`${head}\r\n`.repeat(REQUESTS - 1)}${head}Connection: close\r\n\r\n`);
  assert.equal((await text(socket)).match(/"ok"/g).length, REQUESTS);
  return child;
}

test('with its log unread, the server answers and stops', { timeout: 60_000 }, async (t) => {
  const child = await unheardServer(t);
  child.kill();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
});

test('a log that is read again counts the lines that it lost', { timeout: 60_000 }, async (t) => {
  const child = await unheardServer(t);
  let log = '';
  for await (const chunk of child.stderr) {
    log += chunk;
    if (log.endsWith('not being read\n')) break;
  }
  const dropped = Number(/Z (\d+) lines were dropped/.exec(log)[1]);
  assert.equal(log.match(/ GET \/healthz\?x+ 200 \d+ms\n/g).length + dropped, REQUESTS);
});
