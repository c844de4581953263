// The page's exchange against the real server, with no browser.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { makePlayer } from '../support/players.js';
import { data, gamesOf, makeRun } from '../support/program.js';
import { picker, randomBody } from '../support/random-bodies.js';
import { startGameWasm } from '../support/source.js';
import {
  bytesOf,
  LOST,
  restorableServer,
  runGame,
  SyncedDevice,
  syncAll,
} from '../support/synced-device.js';

const SEEDS = Number(process.env.SYNC_SEEDS ?? 9);
const DAY_MS = 24 * 3600_000;
const YEAR_MS = 365 * DAY_MS;
const IDS = ['', '__proto__', 'a/b é\0'];

const gameWasm = await startGameWasm();

let server;
before(async () => {
  server = await restorableServer();
});
after(() => server.stop());

async function devicesOfOnePlayer(count, on = server) {
  const player = await makePlayer(on);
  const errors = [0, -5 * YEAR_MS, YEAR_MS].slice(0, count);
  return Promise.all(errors.map((clockErrorMs) => SyncedDevice.open(on, player, { clockErrorMs })));
}

const namesSent = (traffic) =>
  traffic.flatMap(({ request }) => request.documents.map((d) => d.name));
const noted = (comment) => ({
  ...runGame(0, '1. e2-e3A 0-1'),
  notes: { variations: [], remarks: { '': { mark: '', comment } } },
});

/** It loses requests and answers, repeats old requests, and lets `meanwhile` act during one. */
function makeUnreliable(device, pick, meanwhile) {
  const earlier = [];
  device.network = async (request) => {
    earlier.push(request);
    const fault = pick(['', '', '', '', 'request lost', 'answer lost', 'repeated', 'old', 'slow']);
    if (fault === 'request lost') return LOST;
    if (fault === 'repeated' || fault === 'old')
      await device.deliver(fault === 'old' ? pick(earlier) : request);
    const answer = await device.deliver(request);
    if (fault === 'slow') meanwhile();
    return fault === 'answer lost' ? LOST : answer;
  };
}

async function comeTogether(devices) {
  for (const device of devices) device.network = device.deliver;
  await syncAll(...devices);
}

test('three devices end with equal documents and no edit lost, whatever goes wrong', async () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const pick = picker(seed);
    const devices = await devicesOfOnePlayer(3);
    const { canonical, own } = devices[0].tab;
    // A run's documents follow its keys, and have a test of their own below.
    const all = own.map(({ kind }) => kind).filter(({ name }) => !name.startsWith('run'));
    const kinds = [0, 1, 2].map((i) => all[(3 * seed + i) % all.length]);
    /** An edit may go only when someone who holds it edits again. */
    const due = new Set();
    const editsOf = (document) =>
      document?.edits.map((edit) => canonical([document.kind, document.id, edit])) ?? [];
    function edit({ tab }) {
      const [kind, id] = [pick(kinds), pick(IDS)];
      const body = pick([true, true, false]) ? randomBody(kind.schema, pick) : undefined;
      const collection = tab.kind(kind.name);
      const held = collection.documents.get(id);
      collection.change(id, () => (body && kind.isSecret ? { ...body, token: '' } : body));
      const made = collection.documents.get(id);
      if (made === held) return;
      for (const replaced of editsOf(held)) due.delete(replaced);
      due.add(editsOf(made)[0]);
    }
    for (const device of devices) makeUnreliable(device, pick, () => edit(device));
    let restore;
    for (let step = 0; step < 80; step++) {
      const device = pick(devices);
      const act = pick(['edit', 'edit', 'edit', 'edit', 'sync', 'sync', 'sync', 'reload']);
      const coin = () => pick([true, false]);
      if (act === 'edit') edit(device);
      else if (act === 'reload') await device.reload();
      else await device.sync({ keepsLedger: coin(), pullsFirst: coin() });
      if (seed % 3 === 0 && step === 20) restore = server.backUp();
      if (step === 60) await restore?.();
    }
    await comeTogether(devices);
    const newcomer = await SyncedDevice.open(server, devices[0].player);
    await newcomer.sync();
    for (const device of [...devices, newcomer]) {
      await device.reload();
      assert.deepEqual(device.documents(), devices[0].documents(), `seed ${seed}`);
    }
    const kept = newcomer.documents().flatMap((text) => editsOf(JSON.parse(text)));
    assert.deepEqual(kept.sort(), [...due].sort(), `seed ${seed}`);
  }
});

test('notes written apart are both kept, whichever device syncs first', async () => {
  for (const first of [0, 1]) {
    const devices = await devicesOfOnePlayer(2);
    devices[0].put('game', 'a', noted('First'));
    await syncAll(...devices);
    devices[0].put('game', 'a', noted('Tsara'));
    devices[1].put('game', 'a', noted('Ratsy'));
    await syncAll(devices[first], devices[1 - first]);
    for (const device of devices)
      for (const word of [/Tsara/, /Ratsy/])
        assert.match(device.get('game', 'a').notes.remarks[''].comment, word);
  }
});

test('only changes travel, after many pages and after a reload', async () => {
  const [one, other] = await devicesOfOnePlayer(2);
  for (let i = 0; i < 250; i++) one.put('game', `g${i}`, noted('é'.repeat(1000)));
  await syncAll(one, other);
  assert.deepEqual(other.documents(), one.documents());
  for (const device of [one, other]) await device.reload();
  one.put('game', 'g7', noted('Changed'));
  assert.deepEqual(namesSent(await one.trafficOfSync()), ['game/g7']);
  const [{ request, answer }, ...more] = await other.trafficOfSync();
  assert.deepEqual([request.documents, answer.documents.length, more], [[], 1, []]);
});

test('a tab that has not heard of another tab’s changes undoes none of them', async () => {
  const [tab, other] = await devicesOfOnePlayer(2);
  tab.put('game', 'a', noted('Old'));
  await syncAll(tab, other);
  const { player, storage, ledger } = tab;
  const second = Object.assign(await SyncedDevice.open(server, player, { storage }), { ledger });
  await second.reload();
  tab.put('game', 'a', noted('New'));
  await tab.sync();
  second.put('game', 'b', noted('Second'));
  await syncAll(second, tab, other);
  for (const device of [tab, second, other])
    assert.deepEqual(
      [device.get('game', 'a'), device.get('game', 'b')],
      ['New', 'Second'].map(noted),
    );
});

test('tokens and the device’s own documents are never sent', async () => {
  const [device] = await devicesOfOnePlayer(1);
  device.put('seat', 'guest', { id: 'guest', token: 'secret', side: 'white' });
  device.put('seat', 'own', { id: 'own', token: '', side: 'white' });
  device.put('club', 'c', {
    id: 'c',
    token: 'secret',
    name: 'C',
    organises: true,
    member: 0,
    seenAt: 0,
  });
  device.put('joining', '', { id: 'j', token: 'secret' });
  device.put('settings', '', { muted: true });
  assert.deepEqual(namesSent(await device.trafficOfSync()), ['seat/own']);
  assert.equal(device.exchange.differences().unsent, 0);
});

test('what a newer page wrote is left as it is, and the rest still syncs', async () => {
  const [device] = await devicesOfOnePlayer(1);
  const edits = [{ seen: { a: 1 }, at: 1, body: 'new' }];
  const documents = [
    { name: 'game/a', text: JSON.stringify({ kind: 'game', id: 'a', version: 9, edits }) },
    { name: 'game/b', text: '{"id":' },
    { name: 'medal/a', text: JSON.stringify({ kind: 'medal', id: 'a', version: 1, edits }) },
  ];
  await device.deliver({ cursor: null, documents: documents.map((one) => ({ ...one, base: 0 })) });
  for (const id of ['a', 'b', 'c']) device.put('game', id, noted('Mine'));
  assert.deepEqual(namesSent(await device.trafficOfSync()), ['game/c']);
  assert.equal(device.exchange.differences().unreadable, 3);
  assert.deepEqual(device.get('game', 'a'), noted('Mine'));
  const { value } = await device.deliver({ cursor: null, documents: [] });
  assert.deepEqual(
    value.documents.slice(0, 3).map(({ name, text }) => ({ name, text })),
    documents,
  );
});

test('a device that has lost a document, or has an older copy, gets it back', async () => {
  for (const isGone of [true, false]) {
    const [device] = await devicesOfOnePlayer(1);
    const key = 'fanorona.first/game/a';
    device.put('game', 'a', noted('Old'));
    const old = device.storage[key];
    device.put('game', 'a', noted('New'));
    await device.sync();
    if (isGone) device.storage.removeItem(key);
    else device.storage[key] = old;
    await device.reload();
    assert.deepEqual(namesSent(await device.trafficOfSync()), []);
    assert.deepEqual(device.get('game', 'a'), noted('New'));
  }
});

test('with its storage full a device still sends, and pulls again after a reload', async () => {
  const [one, other] = await devicesOfOnePlayer(2);
  await syncAll(one, other);
  one.put('game', 'a', noted('Pulled'));
  await one.sync();
  other.storage.failAfter(0);
  other.put('game', 'b', noted('Rescued'));
  await other.sync();
  assert.equal(other.exchange.ledgerToKeep(), undefined);
  other.storage.failAfter(Number.POSITIVE_INFINITY);
  await other.reload();
  await other.sync();
  assert.deepEqual(
    [other.get('game', 'a'), other.get('game', 'b')],
    ['Pulled', 'Rescued'].map(noted),
  );
});

test('at the quota nothing is lost or sent again, and a deletion makes room', async (t) => {
  const small = await restorableServer(['--sync-quota', '8']);
  t.after(() => small.stop());
  const [one, other] = await devicesOfOnePlayer(2, small);
  const long = noted('a'.repeat(5000));
  for (const id of ['a', 'b']) one.put('game', id, long);
  one.put('game', 'huge', noted('a'.repeat(1 << 20)));
  await one.sync();
  assert.deepEqual(one.exchange.differences().refused, ['quota', 'too_large']);
  assert.deepEqual(namesSent(await one.trafficOfSync()), []);
  assert.deepEqual(one.get('game', 'b'), long);
  for (const id of ['a', 'huge']) one.put('game', id, undefined);
  await syncAll(one, other);
  assert.deepEqual(one.exchange.differences(), { unsent: 0, refused: [], unreadable: 0 });
  assert.deepEqual(other.get('game', 'b'), long);
});

// Runs

const SEED = '5eed0000c0ffee02';
const OTHER_SEED = '5eed0000c0ffee03';
const WINS = gamesOf(makeRun(SEED, 4));
const OTHER_WINS = gamesOf(makeRun(OTHER_SEED, 2));
const LOSSES = [0, 1, 2, 3].map((wins) => gamesOf(makeRun(SEED, wins, 'loss')).at(-1));

/** The game up to White's turn of this number, with a result. */
const cut = (game, number, result = '*') =>
  `${game.slice(0, game.search(new RegExp(`(?<=\\s)${number}\\. `))).replace(/Result ".*"/, `Result "${result}"`)}${result}\n`;

const inGame = (streak, number = 2, wins = WINS) => ({
  wins: wins.slice(0, streak),
  game: cut(wins[streak], number),
});
const lostIn = (streak) => ({ wins: WINS.slice(0, streak), game: LOSSES[streak] });

/** As the core finds it. */
function standing(device) {
  const { wins, game } = device.run();
  if (!wins && !game) return 'none';
  gameWasm.runRestore(wins, game);
  const { streak, phase, continues, question } = gameWasm.runView();
  const state = phase === 'over' && !continues ? 'ended' : 'going';
  return `${question.seed === SEED ? '' : 'other, '}${state} at ${streak}`;
}

/** New, after the game that was on the board has gone to History. */
function startAgain(device, streak, record, next = {}) {
  device.put('game', `streak-${SEED}-${streak}`, runGame(streak, record));
  device.setRun(next);
}

/** Two devices share a run with one win, part, and meet again in either order. */
async function afterParting(apart, expected) {
  for (const firstToSync of [0, 1]) {
    const devices = await devicesOfOnePlayer(2);
    devices[0].setRun(inGame(1));
    await syncAll(...devices);
    assert.deepEqual(devices[1].run(), devices[0].run());
    await apart(...devices);
    await syncAll(devices[firstToSync], devices[1 - firstToSync]);
    assert.deepEqual(devices.map(standing), expected);
    await Promise.all(devices.map((device) => device.reload()));
    await syncAll(...devices);
    assert.deepEqual(devices.map(standing), expected);
  }
}

test('wins made on both devices count once', () =>
  afterParting((one, other) => {
    one.setRun(inGame(2));
    other.setRun(inGame(3));
  }, Array(2).fill('going at 3')));

test('a loss is not escaped by winning that game on another device', () =>
  afterParting((one, other) => {
    one.setRun(lostIn(1));
    other.setRun(inGame(3));
  }, Array(2).fill('ended at 1')));

/** Stores a run as if its games had ended some days ago, by the device's own clock. */
function playedDaysAgo(device, days, run, prefix = '') {
  const at = Date.now() + device.clockErrorMs - days * DAY_MS;
  for (const [number, record] of [...run.wins, run.game].entries()) {
    const id = `streak-${record.match(/Seed "(\w+)"/)[1]}-${number}`;
    if (!record.trimEnd().endsWith('*') && !device.get('game', id))
      device.put('game', id, { ...runGame(number, record), at });
  }
  device.setRun(run, prefix);
}

test('a game’s first result stands, whichever device’s clock is years out', async () => {
  for (const [wonDaysAgo, lostDaysAgo, expected] of [
    [7, 1, 'going at 3'],
    [1, 7, 'ended at 1'],
  ])
    for (const loser of [0, 1])
      await afterParting((...devices) => {
        playedDaysAgo(devices[loser], lostDaysAgo, lostIn(1));
        playedDaysAgo(devices[1 - loser], wonDaysAgo, inGame(3));
      }, Array(2).fill(expected));
});

test('a second try at the daily run does not lower its result, even days later', async () => {
  const day = '2026-12-25';
  const games = gamesOf(data('runs/daily.fgn'));
  const asDaily = (record) => record.replace(/\[Seed .*/, games[0].match(/\[Seed .*/)[0]);
  for (const isReplaced of [false, true]) {
    const [phone, tablet] = await devicesOfOnePlayer(2);
    await syncAll(phone, tablet);
    playedDaysAgo(phone, 2, { wins: games.slice(0, 2), game: asDaily(LOSSES[2]) }, 'daily-');
    phone.put('daily', day, { streak: 2, ended: true });
    await phone.sync();
    if (isReplaced) phone.setRun({}, 'daily-');
    await phone.sync();
    playedDaysAgo(tablet, 1, { wins: [], game: asDaily(LOSSES[0]) }, 'daily-');
    tablet.put('daily', day, { streak: 0, ended: true });
    await syncAll(tablet, phone);
    for (const device of [phone, tablet])
      assert.deepEqual(device.get('daily', day), { streak: 2, ended: true });
  }
});

test('a loss is not escaped by starting again before the loss has been synced', () =>
  afterParting(
    (one, other) => {
      one.put('game', `streak-${SEED}-1`, runGame(1, WINS[1]));
      startAgain(one, 2, LOSSES[2]);
      other.setRun(inGame(3));
    },
    ['none', 'ended at 2'],
  ));

test('New on an old copy of the run does not roll the streak back', () =>
  afterParting((one, other) => {
    startAgain(one, 1, cut(WINS[1], 2, '0-1'));
    other.setRun(inGame(3));
  }, Array(2).fill('going at 3')));

test('a run that is given up ends everywhere, and the next one follows', () =>
  afterParting((one, other) => {
    startAgain(one, 1, cut(WINS[1], 2, '0-1'), inGame(0, 2, OTHER_WINS));
    other.setRun(inGame(1, 3));
  }, Array(2).fill('other, going at 0')));

test('the player is told when a run ends elsewhere, and not when it goes on', async () => {
  const [one, other] = await devicesOfOnePlayer(2);
  for (const [run, notices] of [
    [inGame(1), []],
    [inGame(2), []],
    [lostIn(2), ['runEnded']],
  ]) {
    one.setRun(run);
    await syncAll(one, other);
    assert.deepEqual([one.tab.notices.value, other.tab.notices.value], [[], notices]);
  }
});

test('of two runs, one with no wins gives way, and two with wins both go on', async () => {
  const [one, other, third] = await devicesOfOnePlayer(3);
  one.setRun(inGame(2));
  other.setRun(inGame(1, 2, OTHER_WINS));
  third.setRun({ game: cut(WINS[0], 2).replace(SEED, '5eed0000c0ffee04') });
  await syncAll(one, other, third);
  assert.deepEqual([one, other, third].map(standing), [
    'going at 2',
    'other, going at 1',
    'going at 2',
  ]);
  other.tab.runs.takeUp(SEED);
  await syncAll(one, other, third);
  assert.equal(standing(other), 'going at 2');
  assert.deepEqual(
    other.tab.runs.waiting(false).map(({ seed }) => seed),
    [OTHER_SEED],
  );
});

test('a device with no room for the run does not end it', async () => {
  const [one, other] = await devicesOfOnePlayer(2);
  one.setRun(inGame(2));
  other.storage.failAfter(0);
  await syncAll(one, other);
  assert.deepEqual([one, other].map(standing), ['going at 2', 'none']);
  other.storage.failAfter(Number.POSITIVE_INFINITY);
  await other.sync();
  assert.equal(standing(other), 'going at 2');
});

test('a daily run that was lost on one device is over on the other', async () => {
  const [one, other] = await devicesOfOnePlayer(2);
  const day = '2026-12-25';
  const wins = gamesOf(data('runs/daily.fgn'));
  other.setRun({ wins: wins.slice(0, 1), game: cut(wins[1], 2) }, 'daily-');
  other.put('daily', day, { streak: 1, ended: false });
  one.put('daily', day, { streak: 0, ended: true });
  await syncAll(other, one);
  for (const device of [one, other]) {
    assert.deepEqual(device.get('daily', day), { streak: 0, ended: true });
    assert.deepEqual(device.run('daily-'), { wins: '', game: '' });
  }
  assert.deepEqual(other.tab.notices.value, ['runEnded']);
});

test('three devices play one run at random: it ends at its first loss, or has every win', async () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const pick = picker(seed);
    const devices = await devicesOfOnePlayer(3);
    devices[0].setRun(inGame(0));
    await syncAll(...devices);
    let [mostWins, firstLoss] = [0, Number.POSITIVE_INFINITY];
    function play(device) {
      const streak = Number(standing(device).match(/^going at (\d)/)?.[1] ?? -1);
      const act = pick([
        'step',
        'step',
        'step',
        'win',
        'win',
        'win',
        'win',
        seed % 2 ? 'lose' : '',
      ]);
      if (streak < 0) return;
      if (act === 'step') device.setRun(inGame(streak, 3));
      if (act === 'win' && streak < 3) {
        device.setRun(inGame(streak + 1));
        mostWins = Math.max(mostWins, streak + 1);
      }
      if (act === 'lose') {
        device.setRun(lostIn(streak));
        firstLoss = Math.min(firstLoss, streak);
      }
    }
    for (const device of devices) makeUnreliable(device, pick, () => play(device));
    for (let step = 0; step < 16; step++) {
      const device = pick(devices);
      const act = pick(['play', 'play', 'sync', 'sync', 'reload']);
      await (act === 'play' ? play(device) : device[act]());
    }
    await comeTogether(devices);
    const expected = firstLoss <= mostWins ? `ended at ${firstLoss}` : `going at ${mostWins}`;
    assert.deepEqual(devices.map(standing), Array(3).fill(expected), `seed ${seed}`);
  }
});

test('a win sends that game, and none of the wins before it', async () => {
  const [device] = await devicesOfOnePlayer(1);
  device.setRun(inGame(3));
  await device.sync();
  device.setRun({ wins: WINS, game: WINS[3] });
  device.put('game', `streak-${SEED}-3`, runGame(3, WINS[3]));
  const traffic = await device.trafficOfSync();
  assert.doesNotMatch(JSON.stringify(traffic), /Streak \\+"[012]/);
  assert.ok(bytesOf(traffic) < 10_000, `${bytesOf(traffic)} bytes`);
});
