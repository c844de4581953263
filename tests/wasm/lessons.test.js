// The page's module, freshly started, marks every legal turn of every lesson as a check does that
// shares only the rules with it. Endings are checked against the program's full tables.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fanorona, scratchFolder } from '../support/program.js';
import { startStudyWasm } from '../support/source.js';
import { assertToldTruly, LANGUAGES, rulebook, seeded, takenBy, WORTHS } from './sentences.js';

/** For each task. A win may be put off, so only such a task has more, and they are sampled. */
const MOST_POSITIONS = { convert: Number(process.env.LESSON_POSITIONS ?? 12) };

const folder = scratchFolder();
assert.equal(fanorona(['tables', 'build', '--stones', '5', '--dir', folder]).status, 0);

function remembered(compute) {
  const known = new Map();
  return (...values) => {
    const key = values.join();
    if (!known.has(key)) known.set(key, compute(...values));
    return known.get(key);
  };
}

const stonesOf = (position, letter) => position.split(letter).length - 1;
const withoutClock = (position) => position.split(' ').slice(0, 2).join(' ');
const turnsAt = remembered((rules, position) => rulebook.survey(rules, position).turns);
const worst = (worths) => Math.min(...worths);
const best = (worths) => Math.max(...worths);

function hasTeloLine(position, letter) {
  const cells = position.replace(/\d/g, (gap) => '.'.repeat(gap)).replaceAll('/', '');
  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
  return lines.some((line) => [...line].every((cell) => cells[cell] === letter));
}

/** 1, 0 or -1 for White, or undefined while the game goes on. */
function resultAt(rules, position) {
  const [ranks, side, clock] = position.split(' ');
  const [white, black] = ['W', 'B'].map((letter) => stonesOf(ranks, letter));
  const moverLoses = side === 'w' ? -1 : 1;
  if (rules === 'telo' && hasTeloLine(ranks, side === 'w' ? 'B' : 'W')) return moverLoses;
  if (rules !== 'telo' && (!white || !black || (rules === 'house' && clock === '300')))
    return Math.sign(white - black);
  return turnsAt(rules, position).length === 0 ? moverLoses : undefined;
}

/** No win in Telo takes this long. */
const TELO_TURNS = 14;

const teloWorth = remembered((position, turns) => {
  const result = resultAt('telo', position);
  if (result !== undefined || turns === 0) return result ?? 0;
  const onward = turnsAt('telo', position).map((turn) => withoutClock(turn.position));
  return (position.endsWith('w') ? best : worst)(onward.map((next) => teloWorth(next, turns - 1)));
});

const probe = remembered((position) => {
  const args = ['tables', 'probe', '--dir', folder, '--position', position, '--json'];
  const { turns } = JSON.parse(fanorona(args).stdout);
  const after = (text) => turnsAt('traditional', position).find((turn) => turn.text === text);
  const worths = { win: 1, draw: 0, loss: -1 };
  return new Map(turns.map(({ turn, value }) => [after(turn).position, worths[value]]));
});

/** Of White's turn, with perfect play. */
const worthOf = (rules, before, { position }) =>
  rules === 'telo' ? teloWorth(withoutClock(position), TELO_TURNS) : probe(before).get(position);

/** Whether White, who has just played, wins with so many turns more. */
function wins(task, position, turnsLeft) {
  const { rules, goal } = task;
  const result = resultAt(rules, position);
  if (result !== undefined) return result === 1;
  const lured = goal === 'outwit' && rulebook.opponentTurn(position, 100, '1').turn;
  return turnsAt(rules, position)
    .filter(({ text }) => !lured || text === lured)
    .every(({ position: next }) =>
      resultAt(rules, next) === undefined
        ? turnsLeft > 0 &&
          turnsAt(rules, next).some((turn) => wins(task, turn.position, turnsLeft - 1))
        : resultAt(rules, next) === 1,
    );
}

/** `played` counts White's turns, with this one. */
function isRight(task, before, turn, played) {
  const { rules, goal, amount } = task;
  const { to } = turn.steps.at(-1);
  if (goal === 'strongPoint') return ('abcdefghi'.indexOf(to[0]) + Number(to[1]) - 1) % 2 === 0;
  if (goal === 'take') return takenBy(turn.steps).length >= amount;
  if (goal === 'keep')
    return (
      resultAt(rules, turn.position) === 1 ||
      turnsAt(rules, turn.position).every(({ steps }) => takenBy(steps).length <= amount)
    );
  if (goal === 'win' || goal === 'outwit') return wins(task, turn.position, amount - played);
  return worthOf(rules, before, turn) >= (goal === 'convert' ? 1 : 0);
}

function checkCorrection(task, { position, turns }, turn, { fault }) {
  const { rules, start } = task;
  assertToldTruly(fault, { rules, start, turns }, 'white');
  if (!task.takesTime) return;
  const worth = worthOf(rules, position, turn);
  const could = best(turnsAt(rules, position).map((any) => worthOf(rules, position, any)));
  if (fault.reason in WORTHS) assert.deepEqual([could, worth], WORTHS[fault.reason]);
  if (fault.reason === 'losesGame') assert.equal(worth, -1);
  if (fault.reason === 'missedWin') assert.deepEqual([could, worth], [1, 0]);
}

/** Marks each turn from a place. Gives the places that follow, and the turns that solve the task. */
function checkPlace(task, mark, place) {
  const { rules, goal, amount } = task;
  const { position, turns, seen } = place;
  const played = turns.length / 2 + 1;
  const onward = [];
  const solutions = [];
  for (const turn of turnsAt(rules, position)) {
    const line = [...turns, turn.text];
    const marking = mark(line);
    const reply =
      marking.reply && turnsAt(rules, turn.position).find((t) => t.text === marking.reply);
    const end = (reply ?? turn).position;
    const isDone =
      ['strongPoint', 'take', 'keep'].includes(goal) ||
      (goal === 'hold' && played === amount) ||
      resultAt(rules, end) !== undefined;
    const expected = !isRight(task, position, turn, played)
      ? 'wrong'
      : isDone
        ? 'solved'
        : 'onward';
    assert.equal(marking.mark, expected, `${task.start}: ${line.join(' ')}`);
    if (expected === 'wrong') checkCorrection(task, place, turn, marking);
    if (expected === 'solved') solutions.push([...place.steps, turn.steps]);
    if (expected !== 'onward') continue;
    const next = {
      position: end,
      turns: [...line, reply.text],
      steps: [...place.steps, turn.steps, reply.steps],
      seen: [...seen, withoutClock(turn.position), withoutClock(end)],
      worth: task.takesTime && worthOf(rules, position, turn),
    };
    // The check knows nothing of repetition.
    if (new Set(next.seen).size === next.seen.length) onward.push(next);
  }
  if (task.takesTime && turns.length > 0) {
    const worths = turnsAt(rules, position).map((turn) => worthOf(rules, position, turn));
    assert.equal(best(worths), place.worth, `the defence gave way: ${turns.join(' ')}`);
  }
  return { onward, solutions };
}

function checkTask(task, mark) {
  const draw = seeded(1);
  const waiting = [{ position: task.start, turns: [], steps: [], seen: [task.start] }];
  const solutions = [];
  let positions = 0;
  for (; waiting.length > 0 && positions !== MOST_POSITIONS[task.goal]; positions++) {
    const found = checkPlace(task, mark, waiting.splice(draw(waiting.length), 1)[0]);
    waiting.push(...found.onward);
    solutions.push(...found.solutions);
  }
  return { positions, solutions };
}

const hauls = (solution) => solution.map((steps) => takenBy(steps).length);
const only = (kind) => (solution) => solution[0].every(({ capture }) => capture === kind);
const blackLeft = (solution) => solution.at(-1).at(-1).after.black.length;
const takesAll = (solution) => blackLeft(solution) === 0;

/** What a task's words say of any way to solve it, beyond the kind of capture that they name. */
const CLAIMS = {
  'approach/1': ([steps]) => steps[0].after.black.length === 1 && steps.length === 1,
  'approach/2': ([steps]) => steps[0].taken.length === 3,
  'choosing/1': only('approach'),
  'choosing/2': only('withdrawal'),
  'chains/1': (solution) => hauls(solution)[0] === 4 && !takesAll(solution),
  'chains/2': takesAll,
  'sacrifice/2': (solution) => hauls(solution).join() === '0,1,3',
  'directions/1': takesAll,
  'directions/2': takesAll,
  'tsivy/1': ([[{ from }]]) => ['d2', 'e2', 'f2'].includes(from),
  'vela-eating/1': (solution) => hauls(solution)[0] === 1,
};

function checkWords(name, index, task, solutions) {
  const claim = CLAIMS[`${name}/${index + 1}`];
  if (claim) assert.ok(solutions.length > 0 && solutions.every(claim), `${name}/${index + 1}`);
  if (task.goal !== 'take') return;
  for (const { lessons, kindsIn } of LANGUAGES) {
    const words = lessons.texts[name].tasks[index].join(' ');
    for (const kind of kindsIn(words).filter((kind) => kind !== 'chain'))
      assert.ok(solutions.every(only(kind)), words);
  }
}

for (const [lesson, { name, tasks }] of (await startStudyWasm()).lessons().entries()) {
  test(`every turn of the lesson ${name} is marked and told truly`, async (t) => {
    for (const [index, task] of tasks.entries()) {
      const studyWasm = await startStudyWasm();
      let turns = 0;
      const { positions, solutions } = checkTask(task, (line) => {
        turns++;
        return studyWasm.markTask(lesson, index, line);
      });
      checkWords(name, index, task, solutions);
      t.diagnostic(`${turns} turns in ${positions} positions`);
    }
  });
}
