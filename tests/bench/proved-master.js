// Times the turns of a game between people, beside 50 quick games against the proved master, and
// beside as many between people, while the master is idle. The two phases alternate, so that both
// meet the same machine.
// Its arguments are a proof and the folder of its tables. With none, it uses Dimy's proof.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { bearer, legalTurns, seeded } from '../support/online.js';
import { scratchFolder, serve } from '../support/program.js';
import { DIMY_PROOF, offerOf, untilOffered } from '../support/proved-master.js';
import { spread } from './online/spread.js';

const ROUNDS = 3;
const PHASE_MS = 10_000;
const TURN_PAUSE_MS = 10;
const OTHER_GAMES = 50;
const GAME_PAUSE_MS = 500;

const [proof = DIMY_PROOF, tables] = process.argv.slice(2);
const files = ['--proof', proof, ...(tables ? ['--dir', tables] : [])];
const server = await serve([
  '--db',
  `${scratchFolder()}/hall.db`,
  '--per-address',
  '1000',
  ...files,
]);
const random = seeded(1);

/** With a body it is a POST. */
async function ask(path, body, token) {
  const options = { method: body ? 'POST' : 'GET', headers: bearer(token) };
  const response = await fetch(`${server.url}api/${path}`, {
    ...options,
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

function anyTurn(state) {
  const turns = legalTurns(state);
  return { number: state.played, turn: turns[random(turns.length)] };
}

/** A game in which the benchmark holds both seats. */
async function betweenPeople(rules) {
  const { id, token } = await ask('games', { name: 'Soa', side: 'white', rules });
  const black = (await ask(`games/${id}/join`, { name: 'Rabe' })).token;
  return { id, tokens: { white: token, black } };
}

async function againstMaster({ id: opponent, rules }) {
  const { id, token, side } = await ask('games', { name: 'Naivo', opponent, rules });
  return { id, tokens: { [side]: token } };
}

async function timeTurns(times, goesOn) {
  while (goesOn()) {
    const { id, tokens } = await betweenPeople('traditional');
    for (let state = await ask(`games/${id}`); state.stage !== 'ended' && goesOn(); ) {
      await sleep(TURN_PAUSE_MS);
      const turn = anyTurn(state);
      const started = performance.now();
      state = await ask(`games/${id}/turns`, turn, tokens[state.toMove]);
      times.push(performance.now() - started);
    }
  }
}

/** Plays one game after another, at up to two turns for each pause. Gives the number of turns. */
async function keepPlaying(startGame, goesOn) {
  let turns = 0;
  await sleep(random(GAME_PAUSE_MS));
  while (goesOn()) {
    const { id, tokens } = await startGame();
    let state;
    do {
      await sleep(GAME_PAUSE_MS);
      state = await ask(`games/${id}`);
      for (let i = 0; i < 2 && state.stage !== 'ended' && tokens[state.toMove]; i++)
        state = await ask(`games/${id}/turns`, anyTurn(state), tokens[state.toMove]);
    } while (state.stage !== 'ended' && goesOn());
    turns += state.played;
    // It may have ended already.
    await ask(`games/${id}/actions`, { action: 'resign' }, Object.values(tokens)[0]).catch(
      () => {},
    );
  }
  return turns;
}

const fromProc = (name) => readFileSync(`/proc/${server.pid}/${name}`, 'utf8');

/** Linux counts them in hundredths. */
function processorSeconds() {
  const [user, system] = fromProc('stat').split(' ').slice(13, 15).map(Number);
  return (user + system) / 100;
}

try {
  const checking = [];
  const began = performance.now();
  let offer;
  await Promise.all([
    untilOffered(server).then(async () => (offer = await offerOf(server))),
    timeTurns(checking, () => !offer && !server.log.includes('not offered')),
  ]);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  console.log(`a turn during the check of ${proof}, which took ${seconds} s: ${spread(checking)}`);

  const phases = [
    { name: 'between people', start: () => betweenPeople(offer.rules) },
    { name: 'against the master', start: () => againstMaster(offer) },
  ].map((phase) => ({ ...phase, times: [], turns: 0, used: 0 }));
  for (let round = 0; round < ROUNDS; round++)
    for (const phase of phases) {
      const until = performance.now() + PHASE_MS;
      const goesOn = () => performance.now() < until;
      const before = processorSeconds();
      const games = Array.from({ length: OTHER_GAMES }, () => keepPlaying(phase.start, goesOn));
      await timeTurns(phase.times, goesOn);
      for (const turns of await Promise.all(games)) phase.turns += turns;
      phase.used += processorSeconds() - before;
    }
  for (const { name, times, turns, used } of phases)
    console.log(
      `a turn beside ${OTHER_GAMES} games ${name}: ${spread(times)}; those had ${turns} ` +
        `turns, and the server used ${used.toFixed(1)} s of processor in ${(ROUNDS * PHASE_MS) / 1000} s`,
    );
  const [, peak] = /VmHWM:\s+(\d+)/.exec(fromProc('status'));
  const { lost } = await offerOf(server);
  console.log(`at most ${Math.round(peak / 1024)} MB; the master lost ${lost} games`);
} finally {
  await server.stop();
}
