// Holds many online games on loopback for a minute, with a turn every five seconds in each, while the
// database is full, the host is at work, and players come to sync or seek. Memory is read from Linux's
// /proc. Name a size, `tenth` or `full`, to measure only that one.
import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, readFileSync, writeSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fill, SECRET, sql } from '../support/hall.js';
import { bearer, seeded } from '../support/online.js';
import { scratchFolder, serve } from '../support/program.js';
import { startGameWasm } from '../support/source.js';
import { keepVisiting, storePlayers, VISITS_A_SECOND } from './online/players.js';
import { percentiles, spread } from './online/spread.js';

const TURN_MS = 5000;
const TURNS = 12;
/** Games are this far along when the timing starts, as a longer one costs more. */
const EARLIER_TURNS = 20;
const HOST_PAUSE_MS = 500;
const SIDES = ['white', 'black'];

const gameWasm = await startGameWasm();
const random = seeded(1);

function randomGame() {
  const turns = [];
  for (let position = ''; turns.length <= EARLIER_TURNS + TURNS; ) {
    const legal = gameWasm.survey('traditional', position).turns;
    if (legal.length === 0) return randomGame();
    const { text, position: next } = legal[random(legal.length)];
    turns.push(text);
    position = next;
  }
  return turns;
}

/** What the disk alone takes to keep a small write. */
function syncTimes() {
  const file = openSync(`${scratchFolder()}/probe`, 'w');
  const times = Array.from({ length: 300 }, () => {
    const started = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - started;
  });
  closeSync(file);
  return times;
}

/** Stores copies of the first game, which has ended. Each has two names of its own. */
function fillWithGames(db, count) {
  sql(
    db,
    `CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
      (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${2 * count})
      SELECT i, i + (SELECT max(id) FROM players) AS player FROM n;
    INSERT INTO names (spelling, folded) SELECT 'Guest ' || i, 'guest ' || i FROM n;
    INSERT INTO players (id, name) SELECT player, number FROM n JOIN names ON spelling = 'Guest ' || i;
    CREATE TEMP TABLE copies AS SELECT games.*, player FROM games, n WHERE number = 1 AND i % 2;
    UPDATE copies SET number = NULL, id = hex(randomblob(5)), white = player, black = player + 1;
    ALTER TABLE copies DROP COLUMN player;
    INSERT INTO games SELECT * FROM copies;
    INSERT INTO results (game, white, black, rules, result, reason)
    SELECT number, white, black, rules, '0-1', 'resigned' FROM games WHERE number > 1`,
  );
}

async function measure(gameCount, streamCount, storedCount, playerCount) {
  const db = `${scratchFolder()}/hall.db`;
  const env = { FANORONA_HOST_SECRET: SECRET };
  const server = await serve(['--db', db, '--per-address', '10000'], { env, quiet: true });
  const agent = new Agent({ keepAlive: true, maxSockets: 64 });
  const latencies = [];

  /** With a body it is a POST. */
  async function ask(path, body, token) {
    const options = { method: body ? 'POST' : 'GET', agent, headers: bearer(token) };
    const sent = request(`${server.url}api/${path}`, options).end(JSON.stringify(body));
    const [response] = await once(sent, 'response');
    const text = String(Buffer.concat(await response.toArray()));
    if (response.statusCode > 201) throw new Error(text);
    return JSON.parse(text);
  }
  const play = ({ id, turns, tokens }, number) =>
    ask(`games/${id}/turns`, { number, turn: turns[number] }, tokens[number % 2]);

  async function start(turns) {
    const clock = { seconds: 1800, increment: 5 };
    const { id, token } = await ask('games', { name: 'Soa', side: SIDES[0], clock });
    const game = {
      id,
      turns,
      tokens: [token, (await ask(`games/${id}/join`, { name: 'Rabe' })).token],
    };
    for (let number = 0; number < EARLIER_TURNS; number++) await play(game, number);
    return game;
  }

  /** Seats 0 and 1 are the players'. */
  async function listen(game, seat) {
    const options = { agent: false, headers: bearer(game.tokens[seat]) };
    const sent = request(`${server.url}api/games/${game.id}/events`, options).end();
    const [stream] = await once(sent, 'response');
    if (stream.statusCode !== 200) throw new Error(`a stream got ${stream.statusCode}`);
    stream.on('data', (text) => {
      const { awaited } = game;
      if (awaited?.seat !== seat || !text.includes(`"played":${awaited.played},`)) return;
      latencies.push(performance.now() - awaited.sentAt);
      game.awaited = undefined;
    });
    return stream;
  }

  async function keepPlaying(game, firstAt) {
    for (let i = 0, number = EARLIER_TURNS; i < TURNS; i++, number++) {
      await sleep(firstAt + i * TURN_MS - performance.now());
      game.awaited = { seat: (number + 1) % 2, played: number + 1, sentAt: performance.now() };
      await play(game, number);
    }
  }

  /** Each order switches holding, and is answered with a search: for nothing, one name or all. */
  const hostTimes = [];
  async function keepHosting(until) {
    for (let i = 0; performance.now() < until; i++) {
      const find = ['nobody', 'guest+777', 'e'][i % 3];
      const started = performance.now();
      await ask(`host?find=${find}`, { action: 'hold', subject: i % 2 ? 'off' : 'on' }, SECRET);
      hostTimes.push(performance.now() - started);
      await sleep(HOST_PAUSE_MS);
    }
  }

  const streams = [];
  try {
    const scripts = Array.from({ length: 50 }, randomGame);
    const { id, tokens } = await start(scripts[0]);
    await ask(`games/${id}/actions`, { action: 'resign' }, tokens[0]);
    fill(db, storedCount);
    fillWithGames(db, storedCount);
    const visitors = (VISITS_A_SECOND * TURNS * TURN_MS) / 1000;
    const keys = await storePlayers(db, ask, playerCount, visitors);
    sql(db, 'PRAGMA wal_checkpoint(TRUNCATE)');
    while (!(await fetch(`${server.url}healthz`)).ok) await sleep(100);
    const games = [];
    while (games.length < gameCount) games.push(...(await Promise.all(scripts.map(start))));
    for (let i = 0; i < streamCount; i++)
      streams.push(await listen(games[i % gameCount], Math.floor(i / gameCount)));
    const now = performance.now() + 500;
    const [visits] = await Promise.all([
      keepVisiting(ask, keys, scripts[0], now),
      keepHosting(now + TURNS * TURN_MS),
      ...games.map((game) => keepPlaying(game, now + random(TURN_MS))),
    ]);
    await sleep(500);
    if (latencies.length !== gameCount * TURNS) throw new Error('an event never came');
    const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
    const { median, slowest } = percentiles(latencies);
    const sync = percentiles(syncTimes());
    console.log(
      `${gameCount} games, ${streamCount} streams, ${storedCount} stored, ${playerCount} players: ${Math.round(peak / 1024)} MB; POST to event ` +
        `${spread(latencies)}, slowest ` +
        `${slowest.toFixed(0)} ms; the median is ${(median / sync.median).toFixed(1)} syncs of the disk; ` +
        `${hostTimes.length} orders of the host, median ${percentiles(hostTimes).median.toFixed(0)} ms; ` +
        `a sync ${spread(visits.syncTimes)}; a seek or its poll ${spread(visits.seekTimes)}; ` +
        `${visits.rated} games rated`,
    );
  } finally {
    for (const stream of streams) stream.destroy();
    agent.destroy();
    await server.stop();
  }
}

const SIZES = { tenth: [200, 500, 20_000, 10_000], full: [2000, 5000, 200_000, 100_000] };
const asked = process.argv.slice(2);
if (!asked.every((size) => size in SIZES)) throw new Error('the sizes are tenth and full');
for (const size of asked.length ? asked : Object.keys(SIZES)) await measure(...SIZES[size]);
