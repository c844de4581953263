// Works out each figure in the guide from the core, and finds it in the guide's words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource, startGameWasm, startStudyWasm } from '../support/source.js';

const gameWasm = await startGameWasm();
const { EXAMPLES, NAMED_OPENINGS, playExample } = await importSource('game/board/examples.ts');
const { captions, sections } = (await importSource('messages/en/guide.ts')).guide;

const haul = (steps) => steps.flatMap(({ taken }) => taken).length;
const turnsFrom = (position) => gameWasm.survey('house', position).turns;
const after = (position, text) => turnsFrom(position).find((turn) => turn.text === text).position;
const biggest = (turns) => Math.max(0, ...turns.map(({ steps }) => haul(steps)));
const says = (text, words) =>
  assert.ok(String(text).includes(words), `"${words}" is not in "${text}"`);
const played = (name) => playExample(gameWasm, name).turns;

test('the board', () => {
  const most = (strong) =>
    Math.max(
      ...gameWasm
        .geometry('house')
        .points.filter((point) => point.strong === strong)
        .map(({ neighbours }) => neighbours.length),
    );
  says(
    sections.board.text,
    `Each side has ${playExample(gameWasm, 'start').start.white.length} stones`,
  );
  says(
    sections.board.text,
    `up to ${most(true)} directions. Weak points have at most ${most(false)}`,
  );
  says(
    sections.chains.text,
    `${most(true)} directions to escape or strike in, against ${most(false)}`,
  );
});

test('captures and chains', () => {
  says(captions.approach, `takes ${haul(played('approach')[0])}`);
  says(captions.withdrawal, `takes the ${haul(played('withdrawal')[0])} stones`);
  const [approach, withdrawal] = turnsFrom(EXAMPLES.choice.position).map(({ steps }) =>
    haul(steps),
  );
  says(captions.choice, `approach takes ${approach}, withdrawal takes ${withdrawal}`);
  const [chain] = played('chain');
  says(captions.chain, `${chain.length} steps, in three directions, takes ${haul(chain)}`);
  says(captions.row, `takes all ${haul(played('row')[0])}`);
  says(captions.staggered, `takes ${biggest(turnsFrom(EXAMPLES.staggered.position))}.`);
});

test('stopping early', () => {
  const [[first, second], reply] = played('stopEarly');
  assert.equal(biggest(turnsFrom(after(EXAMPLES.stopEarly.position, 'f3-f4A'))), 0);
  assert.equal(reply.at(-1).after.white.length, 0);
  says(
    captions.stopEarly,
    `on ${first.to} is safe. Going on to ${second.to} takes ${second.taken.length} more, and loses all ${haul(reply)}`,
  );
});

test('the openings', () => {
  const openings = turnsFrom('');
  says(sections.openings.text, `there are ${openings.length} first moves`);
  for (const name of ['leftOpening', 'straightOpening', 'rightOpening']) {
    const { steps, position } = openings.find(({ text }) => text === EXAMPLES[name].turns[0]);
    const replies = turnsFrom(position);
    const single = replies.filter((turn) => turn.steps.length === 1);
    says(sections.openings.text, `Each takes ${haul(steps)} stones`);
    says(sections.openings.text, `single step in reply takes ${biggest(single)}`);
    says(
      captions[name],
      `From ${steps[0].from}. Black has ${single.length} capturing steps, and a chain of up to ${biggest(replies)}`,
    );
  }
});

test('the sacrifice is forced', () => {
  const { position, turns } = EXAMPLES.sacrifice;
  assert.deepEqual(
    turnsFrom(after(position, turns[0])).map(({ text }) => text),
    [turns[1]],
  );
  const [, [forced], finish] = played('sacrifice');
  assert.equal(finish.at(-1).after.black.length, 0);
  says(
    captions.sacrifice,
    `leaves ${forced.taken} to be taken. Black must, and then loses all ${haul(finish)}`,
  );
});

test('the computer takes the bait, though stopping would be safe', () => {
  const { position, turns } = EXAMPLES.bait;
  const offered = after(position, turns[0]);
  for (const streak of [0, 4, 20])
    assert.equal(gameWasm.opponentTurn(offered, streak, '1').turn, turns[1]);
  assert.equal(biggest(turnsFrom(after(offered, 'd3-d4A'))), 0);
  const [, [, bite], finish] = played('bait');
  says(
    captions.bait,
    `on ${bite.taken} is the bait. The computer takes it, lands on ${bite.to}, and loses all ${haul(finish)}`,
  );
});

test('the levels and the limit', () => {
  const levels = Array.from({ length: 50 }, (_, streak) => gameWasm.opponentStrength(streak).depth);
  says(sections.computer.text, `From streak ${levels.indexOf(levels.at(-1))} it sees no further`);
  gameWasm.runStart('1');
  says(sections.streak.text, `stops at step ${gameWasm.runView().clockLimit}`);
});

test('the traditional first turns have the names that the core gives them', async () => {
  const studyWasm = await startStudyWasm();
  const named = gameWasm
    .survey('traditional', '')
    .turns.map(({ text }) => [
      text,
      studyWasm.view({ rules: 'traditional', start: '', turns: [text] }).opening,
    ]);
  assert.deepEqual(NAMED_OPENINGS, Object.fromEntries(named));
});
