import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { hallServer, host, sql } from '../support/hall.js';
import { call, denied, granted, listen, startClub } from '../support/online.js';
import { actAs, addDevice, devicesOf, makePlayer } from '../support/players.js';

const newKey = () => randomBytes(16).toString('hex');
const from = (number) => ({ 'X-Forwarded-For': `192.0.2.${number}` });
const join = (server, code, key, address = 1) =>
  call(server, 'devices', { code, key }, undefined, from(address));
const codeOf = async (server, player, action = 'new-code') =>
  (await granted(actAs(server, player, action))).code;
const listOf = async (server, player) => (await granted(devicesOf(server, player))).devices;
const ownId = async (server, device) => (await listOf(server, device)).find(({ own }) => own).id;
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, i) => act(i)));

/** A code that differs from this one in its first digit. */
const mistyped = (code) => (code[0] === '1' ? '2' : '1') + code.slice(1);

async function withPlayer(t, options) {
  const server = await hallServer(t, options);
  return { server, soa: await makePlayer(server, 'Soa', { device: 'Phone' }) };
}

test('asking twice with one key makes one player, and bad input makes none', async (t) => {
  const server = await hallServer(t);
  const key = newKey();
  const first = await makePlayer(server, '  Soa ', { key });
  assert.deepEqual([first.name, first.key], ['Soa', key]);
  assert.deepEqual(await makePlayer(server, 'Rabe', { key }), first);
  const make = (more) => call(server, 'players', { name: 'Rabe', ...more });
  assert.match(await denied(make({ key: 'abc' }), 400, 'malformed'), /a key is 32 to 64/);
  assert.match(await denied(make({ device: 'x'.repeat(25) }), 400, 'malformed'), /"device"/);
  await denied(make({ bot: 'yes' }), 400, 'malformed');
  await denied(make({ name: ' ' }), 422, 'invalid_name');
  assert.equal(sql(server.db, 'SELECT count(*) FROM players'), '1');
});

test('a short code works once, and resending after a lost answer is safe', async (t) => {
  const { server, soa } = await withPlayer(t);
  const [code, key] = [await codeOf(server, soa), newKey()];
  assert.match(code, /^\d{3} \d{3} \d{3}$/);
  const joined = await granted(join(server, code, key));
  assert.deepEqual(joined, { id: soa.id, name: 'Soa', key });
  assert.deepEqual(await granted(join(server, code, key)), joined);
  await denied(join(server, code), 403, 'wrong_code');
  // Someone who never saw the answer may type a new code instead.
  assert.deepEqual(await granted(join(server, await codeOf(server, soa), key)), joined);
  assert.deepEqual(
    (await listOf(server, joined)).map(({ label, own }) => [label, own]),
    [
      ['Phone', false],
      ['', true],
    ],
  );
  const raced = await codeOf(server, soa);
  const answers = await times(10, () => join(server, raced));
  assert.equal(answers.filter(({ status }) => status === 201).length, 1);
});

test('a short code ends after ten minutes, or when its device draws another', async (t) => {
  const { server, soa } = await withPlayer(t);
  const [replaced, late] = [await codeOf(server, soa), await codeOf(server, soa)];
  await denied(join(server, replaced), 403, 'wrong_code');
  sql(server.db, 'UPDATE devices SET code_ends = code_ends - 600000');
  await denied(join(server, late), 403, 'wrong_code');
  const inTime = await codeOf(server, soa);
  sql(server.db, 'UPDATE devices SET code_ends = code_ends - 540000');
  await granted(join(server, inTime));
});

test("one player's key never becomes another's", async (t) => {
  const { server, soa } = await withPlayer(t);
  const rabe = await makePlayer(server, 'Rabe');
  const code = await codeOf(server, soa);
  await denied(join(server, code, rabe.key), 409, 'conflict');
  assert.equal((await granted(join(server, code))).id, soa.id);
  await granted(actAs(server, rabe, 'shut-out', { device: await ownId(server, soa) }));
  await denied(actAs(server, rabe, 'shut-out', { device: 0 }), 400, 'malformed');
  assert.deepEqual(
    [(await listOf(server, soa)).length, (await listOf(server, rabe)).length],
    [2, 1],
  );
});

test('a recovery code is read however it is typed, until there is a new one', async (t) => {
  const { server, soa } = await withPlayer(t);
  let code = '';
  while (![...'01258V'].every((letter) => code.includes(letter)))
    code = await codeOf(server, soa, 'new-recovery');
  assert.match(code, /^(\w{4} ){4}\w{4}$/);
  await granted(actAs(server, soa, 'shut-out'));
  const swapped = (alikes) => code.replace(/[01258V]/g, (own) => alikes['01258V'.indexOf(own)]);
  const spellings = [
    code.toLowerCase(),
    swapped('OIZSBU'),
    swapped('olzsbu'),
    ` ${code}\r\n`,
    `“${code}”`,
    code.toLowerCase().replace(/\w/g, (own) => String.fromCharCode(own.charCodeAt(0) + 0xfee0)),
    ...['', '-', ' – ', '−', ', ', '\u00a0', '\u200b', '\t'].map((gap) =>
      code.replaceAll(' ', gap),
    ),
  ];
  for (const typed of spellings) assert.equal((await granted(join(server, typed))).id, soa.id);
  assert.match(await denied(join(server, code.slice(1)), 400, 'malformed'), /20 letters/);
  assert.match(await denied(join(server, `12é${code}`), 400, 'malformed'), /character 3 /);
  await denied(join(server, 'AAA AAA AAA'), 400, 'malformed');
  await codeOf(server, await granted(join(server, code)), 'new-recovery');
  await denied(join(server, code), 403, 'wrong_code');
});

test('no key or code is in the database or the log', async (t) => {
  const { server, soa } = await withPlayer(t);
  const codes = [await codeOf(server, soa), await codeOf(server, soa, 'new-recovery')];
  const devices = await times(2, (i) => granted(join(server, codes[i])));
  codes.push(await codeOf(server, soa));
  await listOf(server, soa);
  await server.stop();
  const kept = readFileSync(server.db, 'latin1') + server.log;
  assert.ok(kept.includes('Phone') && kept.includes('POST /api/devices'));
  const secrets = [soa, ...devices].map(({ key }) => key);
  for (const secret of [...secrets, ...codes, ...codes.map((code) => code.replaceAll(' ', ''))])
    assert.ok(!kept.includes(secret), secret);
});

test('a class of 40 joins from one address, whatever one clumsy pupil types', async (t) => {
  const server = await hallServer(t);
  const make = (i) => call(server, 'players', { name: `Pupil ${i}` }, undefined, from(1));
  const codes = await times(41, async (i) => codeOf(server, await granted(make(i))));
  const [clumsy, own] = [newKey(), codes.pop()];
  const answers = await times(200, () => join(server, mistyped(own), clumsy));
  assert.equal(answers.filter(({ status }) => status === 403).length, 10);
  const { status, headers } = await join(server, own, clumsy);
  assert.equal(status, 429);
  assert.ok(headers.get('retry-after') > 0 && headers.get('retry-after') <= 60);
  await times(40, async (i) => {
    const key = newKey();
    for (let typos = 0; typos < 2; typos++)
      await denied(join(server, mistyped(codes[i]), key), 403, 'wrong_code');
    await granted(join(server, codes[i], key));
  });
});

test('guesses are limited for an address, and short codes for the whole site', async (t) => {
  const { server, soa } = await withPlayer(t);
  const [code, recovery] = [await codeOf(server, soa), await codeOf(server, soa, 'new-recovery')];
  /** One more guess comes back now and then, so this goes on until a right one would be refused. */
  async function guessUntilStopped(addressOf) {
    for (let wrong = 0; ; wrong++) {
      const { status, body } = await join(server, mistyped(code), undefined, addressOf(wrong));
      if (status !== 403) return [wrong, body.error.code, body.error.message];
    }
  }
  const [byOne, ...refusal] = await guessUntilStopped(() => 1);
  assert.ok(byOne >= 120 && byOne < 130, `${byOne}`);
  assert.deepEqual(refusal, [
    'too_many_guesses',
    'an address may have 120 wrong codes in 10 minutes',
  ]);
  const [byMany, , message] = await guessUntilStopped((wrong) => 2 + (wrong % 20));
  assert.ok(byOne + byMany >= 1000 && byOne + byMany < 1200, `${byMany}`);
  assert.match(message, /the whole site/);
  await granted(join(server, recovery, undefined, 99));
});

test('an address makes only so many players and devices', async (t) => {
  const server = await hallServer(t, { args: ['--trust-proxy', '--per-address', '2'] });
  const make = (address, key) => call(server, 'players', { name: 'Soa', key }, null, from(address));
  const [first] = await times(6, () => granted(make(1)));
  await denied(make(1), 429, 'address_limit');
  const code = await codeOf(server, first);
  await denied(join(server, code), 429, 'address_limit');
  assert.deepEqual(await granted(make(1, first.key)), first);
  await granted(make(2));
  await granted(join(server, code, undefined, 2));
});

test('a player has 20 devices, and a recovery code makes room', async (t) => {
  const { server, soa } = await withPlayer(t);
  const recovery = await codeOf(server, soa, 'new-recovery');
  const second = await addDevice(server, soa);
  const early = await codeOf(server, second);
  for (let count = 2; count < 20; count++) await addDevice(server, soa);
  await denied(actAs(server, soa, 'new-code'), 409, 'full');
  await denied(join(server, early), 409, 'full');
  assert.equal((await listOf(server, await granted(join(server, recovery)))).length, 20);
  await denied(devicesOf(server, soa), 403, 'shut_out');
});

test('a device that is shut out loses its streams, and the codes that it made', async (t) => {
  const { server, soa } = await withPlayer(t);
  const lost = await addDevice(server, soa);
  const codes = [await codeOf(server, lost), await codeOf(server, lost, 'new-recovery')];
  const game = await granted(call(server, 'games', {}, soa.key));
  const [kept, ended] = await times(2, (i) =>
    listen(t, server, `games/${game.id}`, [soa, lost][i].key),
  );
  const [, { id: device, madeRecovery }] = await listOf(server, soa);
  assert.equal(madeRecovery, true);

  const left = await granted(actAs(server, soa, 'shut-out', { device }));
  assert.deepEqual([left.devices.length, left.hasRecovery], [1, false]);
  await assert.rejects(
    ended.until(() => false),
    /the stream ended/,
  );
  for (const code of codes) await denied(join(server, code), 403, 'wrong_code');
  await denied(devicesOf(server, lost), 403, 'shut_out');
  await denied(join(server, await codeOf(server, soa), lost.key), 403, 'shut_out');
  await denied(call(server, 'players', { name: 'Soa', key: lost.key }), 403, 'shut_out');
  assert.deepEqual(await granted(actAs(server, soa, 'shut-out', { device })), left);
  await granted(call(server, `games/${game.id}/join`, { name: 'Rabe' }));
  await kept.until(({ stage }) => stage === 'playing');
});

test('a new name reaches open games, and is held to the rules of clubs and of the host', async (t) => {
  const { server, soa } = await withPlayer(t);
  const rename = (name) => actAs(server, soa, 'rename', { name });
  const club = await startClub(server, ['Rabe']);
  await granted(call(server, `${club.path}/join`, {}, soa.key));
  const { id } = await granted(call(server, 'games', { side: 'white' }, soa.key));
  const stream = await listen(t, server, `games/${id}`);
  const before = await stream.until();
  await denied(rename('RABE'), 409, 'name_taken');
  assert.equal((await granted(rename(' Noro '))).name, 'Noro');
  assert.ok((await stream.until(({ white }) => white === 'Noro')).revision > before.revision);
  assert.equal(sql(server.db, "SELECT count(*) FROM names WHERE spelling = 'Soa'"), '0');
  for (let count = 1; count < 20; count++) await granted(rename(`Noro ${count}`));
  await denied(rename('Noro'), 429, 'too_many_saves');
  host(server, 'rename', `player/${soa.id}`, 'Vola');
  await denied(rename('Soa'), 409, 'conflict');
  assert.equal((await granted(devicesOf(server, soa))).name, 'Vola');
});
