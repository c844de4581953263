// For every route of docs/openapi.yaml: nobody but a player's own devices can act as that player, or
// read what is theirs alone. A route or an action that is missing from the table fails the test.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { makeClass, setWork, signIn } from '../support/classes.js';
import { hostedServer, SECRET } from '../support/hall.js';
import { bearer, call, gameAt, granted } from '../support/online.js';
import { actionsOf, api } from '../support/openapi.js';
import { actAs, addDevice, devicesOf, downloadOf, makePlayer, syncAs } from '../support/players.js';
import { makeRun } from '../support/program.js';

const DIARY = 'what Soa wrote';
const PUPIL = 'Rakotobe';
const ANIMAL = { kind: 'animal', level: 1 };
let worlds = 0;
let addresses = 0;

/** Each request comes from an address of its own, so that no limit refuses it first. */
const fromAfar = () => ({ 'X-Forwarded-For': `2001:db8:${(++addresses).toString(16)}::1` });

/** Soa, with one of everything that a player can have, and the keys of those who are not Soa. */
async function makeWorld(server) {
  const number = ++worlds;
  const post = (path, body, key) => granted(call(server, path, body, key, fromAfar()));
  const [soa, rabe, naivo, gone] = await Promise.all(
    ['Soa', 'Rabe', 'Naivo', 'Fara'].map((name) => makePlayer(server, name)),
  );
  const stolen = await addDevice(server, soa);
  await granted(actAs(server, stolen, 'shut-out'));
  await granted(actAs(server, gone, 'delete'));
  await addDevice(server, soa);
  await granted(syncAs(server, soa, null, [{ name: 'note/', text: DIARY }]));

  const game = await post('games', { side: 'white' }, soa.key);
  await post(`games/${game.id}/join`, {}, rabe.key);
  const club = await post('clubs', { name: 'Thursdays' });
  await post(`clubs/${club.id}/join`, {}, soa.key);
  const seed = `50a50a${number.toString(16).padStart(10, '0')}`;
  const terms = { rules: 'traditional', clock: { seconds: 600 + number, increment: 0 } };
  const guest = await post('games', { name: 'Noro' });
  const taught = await makeClass(server, [PUPIL, 'Koto', 'Lova'], { teacher: soa });
  const { cards } = await makeClass(server, ['Hery'], { teacher: naivo });
  return {
    taught,
    work: await setWork(server, taught, ANIMAL),
    soa,
    rabe,
    seed,
    terms,
    game,
    club,
    guest,
    spareDevice: (await granted(devicesOf(server, soa))).devices.at(-1).id,
    entry: await post('hall', { record: makeRun(seed, 1) }, soa.key),
    challenge: await post('games', { opponent: soa.id }, rabe.key),
    collection: await post('collections', { record: '1. e2-e3A *' }, soa.key),
    seek: await post('seeks', terms, soa.key),
    outsiders: {
      'no key': undefined,
      "another player's key": naivo.key,
      'a device that was shut out': stolen.key,
      "a deleted player's key": gone.key,
      "a guest's token": guest.token,
      "the key of another class's pupil": (await signIn(server, cards[0])).key,
      'a key that was never given': 'f'.repeat(32),
      "the player's public id": soa.id,
    },
  };
}

const CLOSED_KEYS = ['a device that was shut out', "a deleted player's key"];

/** Refused to every outsider. It is not refused to `by`, which shows that it is well formed. */
const own = (id, body, { by, refusals = [401, 403] } = {}) => ({ id, body, by, refusals });
/** Anyone may send it, and none is taken for Soa. */
const open = (id, body) => ({ id, body });
/** Anyone may send it, to make or join something as themselves, but for a key that is closed. */
const asOneself = (id, body) => ({ id, body, refusesClosedKeys: true });

const actions = (id, bodies) =>
  Object.entries(bodies).map(([action, body]) => own(id, { action, ...body }));

const TABLE = {
  'get /healthz': () => [open()],
  'get /metrics': () => [open()],
  'get /api/site': () => [open()],
  'post /api/teacher': () => [own(undefined, { name: 'Koto' }, { by: SECRET })],
  'get /api/host': () => [own(undefined, undefined, { by: SECRET })],
  'post /api/host': ({ soa }, operation) =>
    actionsOf(operation).map((action) =>
      own(undefined, { action, subject: `player/${soa.id}`, name: 'Koto' }, { by: SECRET }),
    ),

  'get /api/hall': () => [open()],
  'get /api/hall/{id}': ({ entry }) => [open(entry.id)],
  'post /api/hall': ({ seed }) => [
    own(undefined, { name: 'Koto', record: makeRun(seed, 2) }, { refusals: [401, 403, 409] }),
  ],
  'post /api/runs/rename': ({ seed }) => [open(undefined, { seed, name: 'Koto' })],
  'post /api/runs/withdraw': ({ seed }) => [
    own(undefined, { seed }, { refusals: [401, 403, 409] }),
  ],

  'post /api/players': ({ outsiders }) => [
    open(undefined, { name: 'Soa' }),
    ...CLOSED_KEYS.map((who) => open(undefined, { name: 'Soa', key: outsiders[who] })),
  ],
  'post /api/devices': ({ outsiders }) =>
    CLOSED_KEYS.map((who) => open(undefined, { code: '0'.repeat(20), key: outsiders[who] })),
  'get /api/players/{id}': ({ soa }) => [open(soa.id)],
  'get /api/players/{id}/games': ({ soa }) => [own(soa.id)],
  'get /api/players/{id}/devices': ({ soa }) => [own(soa.id)],
  'get /api/players/{id}/data': ({ soa }) => [own(soa.id)],
  'post /api/players/{id}/sync': ({ soa }) => [
    own(soa.id, { documents: [] }),
    own(soa.id, { cursor: 'lost', documents: [] }),
    own(soa.id, { documents: [{ name: 'new/', text: 'forged' }] }),
  ],
  'post /api/players/{id}/actions': ({ soa, rabe, guest, spareDevice }) =>
    actions(soa.id, {
      rename: { name: 'Koto' },
      'new-code': {},
      'new-recovery': {},
      'shut-out': { device: spareDevice },
      claim: { game: guest.id, token: guest.token },
      block: { player: rabe.id },
      unblock: { player: rabe.id },
      delete: {},
    }),
  'get /api/proved-master': () => [open()],
  'get /api/rankings': () => [open()],

  'post /api/collections': () => [asOneself(undefined, { record: '1. d2-e3A *' })],
  'get /api/collections/{id}': ({ collection }) => [open(collection.id)],
  'post /api/collections/{id}/actions': ({ collection }) =>
    actions(collection.id, { update: { record: '1. f2-e3A *' }, withdraw: {} }),

  'get /api/classes': () => [asOneself()],
  'post /api/classes': () => [asOneself(undefined, { name: 'CM1' })],
  'get /api/classes/{id}': ({ taught }) => [own(taught.id)],
  'post /api/classes/{id}/reports': ({ taught: { id, cards } }) => [
    own(id, { pupil: cards[0].id, report: { work: {}, mistakes: { openRuns: 1 } } }),
  ],
  'post /api/classes/{id}/actions': ({ taught: { id, cards }, work }) =>
    actions(id, {
      add: { names: ['Noro'] },
      'new-card': { pupils: [cards[0].id] },
      rename: { name: 'CM1' },
      'rename-pupil': { pupil: cards[0].id, name: 'Noro' },
      'set-work': { work: ANIMAL },
      'remove-work': { work: work.id },
      tournament: { pupils: cards.map((card) => card.id) },
      'remove-pupil': { pupil: cards[0].id },
      delete: {},
    }),

  'get /api/seeks': () => [open()],
  'post /api/seeks': ({ terms }) => [asOneself(undefined, { ...terms, rules: 'dimy' })],
  'get /api/seeks/{id}': ({ seek }) => [own(seek.id)],
  'post /api/seeks/{id}/actions': ({ seek }) => actions(seek.id, { pause: {}, cancel: {} }),

  'get /api/games': () => [open()],
  'post /api/games': () => [asOneself(undefined, { name: 'Soa' })],
  'get /api/games/{id}': ({ game }) => [open(game.id)],
  'get /api/games/{id}/events': ({ game }) => [open(game.id)],
  'get /api/games/{id}/seat': ({ game }) => [own(game.id)],
  'post /api/games/{id}/join': ({ challenge, game }) => [
    own(challenge.id, { name: 'Soa' }),
    own(game.id, { name: 'Soa' }, { refusals: [403, 409] }),
  ],
  'post /api/games/{id}/turns': ({ game }) => [own(game.id, { number: 0, turn: 'e2-e3A' })],
  'post /api/games/{id}/actions': ({ game, challenge }, operation) =>
    actionsOf(operation).map((action) =>
      own((action === 'decline' ? challenge : game).id, { action }),
    ),

  'post /api/clubs': () => [open(undefined, { name: 'Fridays' })],
  'get /api/clubs/{id}': ({ club }) => [open(club.id)],
  'get /api/clubs/{id}/events': ({ club }) => [open(club.id)],
  'get /api/clubs/{id}/record': ({ club }) => [open(club.id)],
  'get /api/clubs/{id}/standings': ({ club }) => [open(club.id)],
  'get /api/clubs/{id}/seat': ({ club }) => [own(club.id)],
  'post /api/clubs/{id}/join': ({ club }) => [asOneself(club.id, { name: 'Koto' })],
  'post /api/clubs/{id}/actions': ({ club }, operation) =>
    actionsOf(operation).map((action) =>
      own(
        club.id,
        { action, member: 0 },
        { by: /leave|return/.test(action) ? undefined : club.token },
      ),
    ),
};

const OPERATIONS = new Map(
  Object.entries(api.paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([, operation]) => operation.responses)
      .map(([method, operation]) => [`${method} ${path}`, operation]),
  ),
);

/** All that is held of Soa, and whether she seems to be at her game. */
async function stateOf(server, { soa, game }) {
  const { revision, connected } = await gameAt(server, game.id).state();
  return { revision, connected, ...(await downloadOf(server, soa)).held };
}

/** A stream gives its first event, and stays open until `signal` ends it. */
async function send(server, route, { id, body }, key, signal) {
  const [method, path] = route.split(' ');
  const response = await fetch(new URL(path.replace('{id}', id), server.url), {
    method,
    body: JSON.stringify(body),
    headers: { ...bearer(key), ...fromAfar() },
    signal,
  });
  const streams = response.headers.get('Content-Type') === 'text/event-stream';
  const text = streams
    ? Buffer.from((await response.body.getReader().read()).value).toString()
    : await response.text();
  return { status: response.status, text };
}

function judge(request, who, { status, text }, { soa, seed }) {
  const what = `${JSON.stringify(request.body)?.slice(0, 80)} with ${who} gave ${status} ${text}`;
  assert.ok(status < 500, what);
  for (const secret of [soa.key, seed, DIARY, PUPIL]) assert.ok(!text.includes(secret), what);
  if (request.refusals) assert.ok(request.refusals.includes(status), what);
  if (request.refusesClosedKeys && CLOSED_KEYS.includes(who)) assert.equal(status, 403, what);
  if (request.body && status < 400) assert.ok(!text.includes(soa.id), what);
}

test('the table has every route, and no others', () => {
  assert.deepEqual(Object.keys(TABLE).sort(), [...OPERATIONS.keys()].sort());
});

test("another's key, a shut-out device and no key can do nothing", async (t) => {
  const server = await hostedServer(t, { args: ['--trust-proxy', '--metrics'] });
  for (const [route, operation] of OPERATIONS)
    await t.test(route, async (t) => {
      const world = await makeWorld(server);
      const requests = TABLE[route](world, operation);
      const tried = requests.flatMap(({ body }) => body?.action ?? []);
      assert.deepEqual(tried.sort(), [...actionsOf(operation)].sort(), 'an action is missing');
      const left = new AbortController();
      t.after(() => left.abort());

      const before = await stateOf(server, world);
      for (const request of requests)
        for (const [who, key] of Object.entries(world.outsiders))
          judge(request, who, await send(server, route, request, key, left.signal), world);
      assert.deepEqual(await stateOf(server, world), before);

      for (const request of requests.filter(({ refusals }) => refusals)) {
        const { status, text } = await send(server, route, request, request.by ?? world.soa.key);
        assert.ok(request.by ? ![401, 403].includes(status) : status < 300 || status === 409, text);
      }
    });
});
