// Installs the Python package in both ways, outside the checkout, and runs the examples with it.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { hallServer } from '../support/hall.js';
import { call, gameAt, granted, legalTurns, listen } from '../support/online.js';
import { makePlayer } from '../support/players.js';
import { install, LEARNING_PYTHON, needing, sh, WHEEL, work } from '../support/python.js';
import { pollToEnd, seek } from '../support/seeks.js';

await install('wheel', WHEEL);
const withNumPy = needing('learning');
if (!withNumPy.skip) await install('learning', `"$(echo ${WHEEL})[batch,gym]"`, LEARNING_PYTHON);

for (const [python, file, options = {}] of [
  ['wheel', 'test_package.py'],
  ['wheel', 'test_matches.py'],
  ['learning', 'test_batch.py', withNumPy],
  ['learning', 'test_environments.py', withNumPy],
])
  test(`the package from the wheel passes ${file}`, options, async () => {
    assert.match(await sh(`${python}/bin/python "$checkout/tests/install/${file}" 2>&1`), /\nOK\n/);
  });

test('the package installs from a git address, with its library and its types', async () => {
  await install('git', '"git+file://$checkout"');
  assert.match(await sh('ls git/lib/*/site-packages/fanorona'), /libfanorona\.so.*py\.typed/s);
  const tags = await sh('grep ^Tag: git/lib/*/site-packages/fanorona-*.dist-info/WHEEL');
  assert.match(tags, /^Tag: py3-none-linux_\w+\n$/);
  const script = 'from fanorona import *; print(len(Engine().search(Game(), depth=2, lines=9)))';
  assert.equal(await sh(`git/bin/python -c '${script}'`), '5\n');
});

test('the manual’s examples run', withNumPy, async () => {
  const examples = readFileSync('docs/python.md', 'utf8').match(/(?<=```python\n).*?(?=```)/gs);
  const outputs = [];
  for (const example of examples) {
    writeFileSync(`${work}/example.py`, example);
    outputs.push(await sh('learning/bin/python -W error example.py'));
  }
  assert.match(outputs[0], /a b c d e\n$/);
});

test(
  'the learning example comes to beat a random player nine times in ten',
  withNumPy,
  async () => {
    const report = await sh('learning/bin/python -W error "$checkout/examples/learn.py"');
    const [before, after] = report.match(/(?<=wins )[\d.]+/g).map(Number);
    assert.ok(before < 55 && after >= 90, report);
  },
);

test('the UGI bot plays a match, and forfeits no game', async () => {
  const bot = 'wheel/bin/python $checkout/examples/ugi_bot.py';
  await sh(`fanorona match "${bot}" 'fanorona engine' --set-b Level=1,Tables=none --games 2 \\
            --grace 20000 --out match.fgn`);
  const ends = (await sh('fanorona replay match.fgn')).trim().split('\n');
  assert.equal(ends.length, 2);
  assert.doesNotMatch(await sh('cat match.fgn'), /Termination|Forfeit/i);
});

const runBot = (address, flags) =>
  sh(`wheel/bin/python "$checkout/examples/online_bot.py" '${address}' ${flags}`);

test('the online bot seeks as one marked player, whenever it is run', async (t) => {
  const server = await hallServer(t);
  const soa = await makePlayer(server);
  const opponents = [];
  for (let run = 0; run < 2; run++) {
    const bot = runBot(server.url, '--level 1 --games 1');
    const sought = await seek(server, soa, { bots: true });
    const { game, side } = await Promise.race([granted(pollToEnd(server, soa, sought)), bot]);
    const events = await listen(t, server, `games/${game}`, soa.key);
    const own = gameAt(server, game, { [side]: soa.key });
    const first = await events.until(({ toMove }) => toMove === side);
    await granted(own.turn(side, first.played, legalTurns(first)[0]));
    await events.until(({ played }) => played === first.played + 2);
    const { result, players } = await granted(own.act(side, 'resign'));
    assert.equal(await bot, `${result}\n`);
    opponents.push(players[side === 'white' ? 'black' : 'white']);
  }
  const [{ id, name, bot }, again] = opponents;
  assert.deepEqual([name, bot, again.id], ['Bot 1', true, id]);
});

test('the online bot accepts an invitation, and wins', async (t) => {
  const server = await hallServer(t);
  const terms = { name: 'Soa', side: 'black', rules: 'telo' };
  const { id, token } = await granted(call(server, 'games', terms));
  const game = gameAt(server, id, { black: token });
  const events = await listen(t, server, `games/${id}`, token);
  const bot = runBot(`${server.url}#/online/${id}`, '--level 8');
  const isMine = (played) => (state) => state.played === played;
  let state = await Promise.race([events.until(isMine(1)), bot]);
  while (state.stage !== 'ended') {
    await granted(game.turn('black', state.played, legalTurns(state)[0]));
    state = await events.until(isMine(state.played + 2));
  }
  assert.deepEqual([state.white, state.players.white.bot, await bot], ['Bot 8', true, '1-0\n']);
});
