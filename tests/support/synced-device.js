// One of a player's devices without a browser: the page's own documents and exchange, on a real server.
import assert from 'node:assert/strict';
import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openTab, Storage } from './device.js';
import { call } from './online.js';
import { fanorona, scratchFolder, serve } from './program.js';

export const LOST = { kind: 'later', afterSeconds: 0 };

/** A server that can be put back to a backup. Its `url` follows it. */
export async function restorableServer(args = []) {
  const db = join(scratchFolder(), 'hall.db');
  let running = await serve(['--db', db, ...args]);
  const { url } = running;
  return {
    url,
    stop: () => running.stop(),
    /** Gives the function that restores it. */
    backUp() {
      const copy = join(scratchFolder(), 'copy.db');
      assert.equal(fanorona(['hall', 'backup', copy, '--db', db]).status, 0);
      return async () => {
        await running.stop();
        for (const suffix of ['-wal', '-shm']) rmSync(db + suffix, { force: true });
        copyFileSync(copy, db);
        running = await serve(['--db', db, '--port', new URL(url).port, ...args]);
      };
    },
  };
}

export class SyncedDevice {
  /** Each request that reached the server, with its answer. */
  traffic = [];
  /** Replace it to lose, repeat or delay messages. */
  network = (request) => this.deliver(request);

  static async open(server, player, { storage = new Storage(), clockErrorMs = 0 } = {}) {
    const device = Object.assign(new SyncedDevice(), { server, player, storage, clockErrorMs });
    await device.reload();
    return device;
  }

  async reload() {
    this.tab = await openTab(this.storage, this.clockErrorMs);
    const { Exchange, COLLECTIONS } = this.tab;
    const send = (request) => this.network(request);
    this.exchange = new Exchange(COLLECTIONS, this.player.id, send, structuredClone(this.ledger));
  }

  async deliver(request) {
    const { id, key } = this.player;
    const { status, body } = await call(this.server, `players/${id}/sync`, request, key);
    assert.equal(status, 200, JSON.stringify(body));
    this.tab.noteSiteTime(Date.now());
    this.traffic.push({ request, answer: body });
    return { kind: 'done', value: body };
  }

  async sync({ keepsLedger = true, pullsFirst = false } = {}) {
    await this.exchange.round(pullsFirst);
    if (keepsLedger) this.ledger = structuredClone(this.exchange.ledgerToKeep()) ?? this.ledger;
  }

  /** The requests and answers of one more round. */
  async trafficOfSync() {
    this.traffic = [];
    await this.sync();
    return this.traffic;
  }

  put = (kind, id, body) => this.tab.kind(kind).change(id, () => body);
  get = (kind, id) => this.tab.kind(kind).value.get(id);

  /** Every document of the player's, with its vectors and tombstones. */
  documents() {
    const all = this.tab.own.flatMap(({ documents }) => [...documents.values()]);
    return all.map(this.tab.canonical).sort();
  }

  /** Stores a run as the streak game does. */
  setRun({ wins = [], game = '' }, prefix = '') {
    for (const [key, record] of Object.entries({ wins: wins.join('\n'), game }))
      if (record) this.storage[`fanorona.${prefix}${key}`] = JSON.stringify({ version: 1, record });
      else this.storage.removeItem(`fanorona.${prefix}${key}`);
  }

  run(prefix = '') {
    const recordIn = (key) => JSON.parse(this.storage[`fanorona.${prefix}${key}`] ?? '{}').record;
    return { wins: recordIn('wins') ?? '', game: recordIn('game') ?? '' };
  }
}

/** Syncs each in turn until a whole pass moves no document. It fails if they never come to rest. */
export async function syncAll(...devices) {
  const moves = ({ request, answer }) => request.documents.length + answer.documents.length > 0;
  for (let pass = 0; pass < 6; pass++) {
    let hasMoved = false;
    for (const device of devices) hasMoved = (await device.trafficOfSync()).some(moves) || hasMoved;
    if (!hasMoved) return;
  }
  assert.fail('the devices keep sending');
}

/** A game of a run, as History has it. */
export const runGame = (streak, record) => ({
  opponent: { kind: 'streak', streak },
  player: 'white',
  record,
  at: 1_800_000_000_000,
  ended: '2027-01-15',
});

export const bytesOf = (traffic) =>
  traffic.reduce((sum, one) => sum + Buffer.byteLength(JSON.stringify(Object.values(one))), 0);
