// The bytes that one finished game costs to sync, as JSON in both directions and before compression.
import { makePlayer } from '../../support/players.js';
import { gamesOf, makeRun, serve } from '../../support/program.js';
import { bytesOf, runGame, SyncedDevice, syncAll } from '../../support/synced-device.js';

const SEED = '5eed0000c0ffee02';
const STREAK = 5;

export async function measure() {
  const wins = gamesOf(makeRun(SEED, STREAK + 1));
  const server = await serve();
  const rows = [];
  for (const held of [100, 1000]) {
    const player = await makePlayer(server);
    const [one, other] = await Promise.all([0, 1].map(() => SyncedDevice.open(server, player)));
    for (let i = 0; i < held; i++) one.put('game', `old-${i}`, runGame(0, wins[i % STREAK]));
    one.setRun({ wins: wins.slice(0, STREAK), game: wins[STREAK - 1] });
    await syncAll(one, other);
    one.setRun({ wins, game: wins[STREAK] });
    one.put('game', `streak-${SEED}-${STREAK}`, runGame(STREAK, wins[STREAK]));
    one.tab.kind('profile').change('', () => ({ best: STREAK + 1, name: 'Soa', introduced: true }));
    one.put('day', '2027-01-15', true);
    const cost = async (device) => `${bytesOf(await device.trafficOfSync())} bytes`;
    rows.push(
      [`sending a won streak game, with ${held} games held`, await cost(one)],
      [`receiving it on another device, with ${held} games held`, await cost(other)],
      [`a sync with nothing new, with ${held} games held`, await cost(other)],
    );
  }
  await server.stop();
  return rows;
}
