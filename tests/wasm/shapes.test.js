// The answers' types are written in TypeScript, and the answers in C. The type checker compares
// them here, on real answers to every call.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { data, gamesOf, scratchFolder } from '../support/program.js';
import { startGameWasm, startStudyWasm, startViewerWasm } from '../support/source.js';

const claims = [];
const uncalled = new Set();

function watched(type, calls) {
  const names = Object.keys(calls).filter(
    (name) => !['memory', '_initialize', 'arguments'].includes(name),
  );
  const watch =
    (name) =>
    (...values) => {
      const answer = calls[name](...values);
      uncalled.delete(name);
      claims.push(`(${JSON.stringify(answer)}) satisfies ReturnType<${type}['${name}']>;`);
      return answer;
    };
  for (const name of names) uncalled.add(name);
  return Object.fromEntries(names.map((name) => [name, watch(name)]));
}

const line = (start, turns = '', rules = 'traditional') => ({
  rules,
  start,
  turns: turns.split(' ').filter(Boolean),
});
const ENDING = 'B7B/9/9/1W1W1W3/9 w 0';

function callGame(game) {
  const run = data('runs/run-of-3.fgn');
  game.geometry('dimy');
  game.survey('house', '');
  game.replay(run, 0);
  game.cutsByGame(run);
  game.opponentStrength(3);
  game.runStart('1');
  for (const step of ['a1-a2', 'd3-e3', 'd3-e3A']) {
    game.runApply('step', step);
    game.runView();
  }
  const { position, streak, seed } = game.runView().question;
  game.opponentScores(position, streak);
  const { turn, cuts } = game.opponentTurn(position, streak, seed);
  game.runReply(position, streak, seed, turn, cuts);
  game.runRestore(gamesOf(run)[0], '');
  for (const name of ['runView', 'runNextGame', 'runWins', 'runResumePoint', 'runRecord'])
    game[name]();
}

function callSessions(study) {
  let { saved } = study.sessionStart(line(''), 'black', 60_000, 1000);
  for (const [kind, detail] of [
    ['lift', 'a1'],
    ['step', 'd3-e3'],
    ['offerDraw', 'white'],
    ['step', 'd3-e3A'],
    ['resign', 'white'],
  ])
    ({ saved } = study.sessionApply(saved, kind, detail, 1));
  study.sessionRestore(saved);
  study.dailyStart('2026-12-25', 1);
  study.dailyRunStart('1', '2026-12-25');
  study.dailyRunRestore('', study.runResumePoint());
  study.runView();
  study.view(line('', '', 'vela-white'));
}

function callRecords(study) {
  const game = line('', 'e2-e3A');
  study.readGame(Buffer.from(study.writeRecord(game, '1-0', 'Soa', 'Koto')), 'house', 0);
  study.decodeText(Buffer.from('Soa'));
  const annotated = study.writeAnnotated(game, '*', 'A\tb\n', 'd2-e3A\t!\tc\n', false);
  for (const index of [0, 1]) study.openGame(Buffer.from(`${annotated} e2-e4`), 'house', index);
  study.openGame(Buffer.from('e2-e3 (e2-e4)'), 'house', 0);
  study.openGames(Buffer.from(annotated), 'house', 1);
  study.readLink(study.writeLink(game, '*'));
  study.threats(game, '');
  study.trades(game);
  study.matchAfter(line(''), '1-0', 2, 1, 0);
  study.compose('dimy', ['a1'], ['c3', 'e5'], 'black');
  study.positionsAlong(game);
  study.explore(new Uint8Array(readFileSync('data/traditional.explorer')), line(''));
  study.perft('house', '', 2);
}

function callMaster(study) {
  const blunder = line('4B4/9/9/9/2WW5 w 0', 'd1-d2 e5-e4 d2-e2');
  study.bench(1);
  study.capNodes(0);
  study.levelTurn(line(''), 1, 1, 0, 0);
  study.hint(line(ENDING));
  study.acceptsDraw(line(''), 'black');
  study.analyse(line(''), 2, 5, false);
  study.missingTables(blunder, 5);
  while (!study.analyse(blunder, 1, 1, false).exact) study.growTables(blunder, 5, 0);
  study.missingTables(line(''), 5);
  study.writeTables('house');
  study.readTables('house', new Uint8Array(1));
  study.analyse(line('9/9/W1B1B4/9/9 w 0'), 1, 5, false);
  for (const index of [...blunder.turns.keys()].reverse()) study.reviewTurn(blunder, '*', index);
  study.reviewTurn(line('9/9/1W2B4/9/9 w 0', 'b3-c3'), '*', 0);
  study.judgeTry(line('', 'e2-e3A'), 'd2-e3A', 1000, 'e2-e3A', 0);
}

function callExercises(study) {
  study.playingRating(['32', '40']);
  study.lessons();
  study.markTask(0, 0, [study.taskAnswer(0, 0, [])]);
  study.puzzleFacts();
  study.dailyPuzzle(1);
  const { id, solution } = study.puzzle(study.pickPuzzle(1000, 'trap', 'house', [], 1).id);
  study.markPuzzle(id, solution.turns.slice(0, 1));
  study.correctPuzzle(id, { ...solution, turns: solution.turns.slice(0, 1) });
  study.ratingAfter(id, 1000, 0, true);
}

function complaintsAbout(statements) {
  const folder = scratchFolder();
  const types = resolve('web/src/core/exports');
  writeFileSync(
    `${folder}/answers.ts`,
    `import type { GameWasm, StudyWasm, ViewerWasm } from '${types}';\n${statements.join('\n')}`,
  );
  writeFileSync(
    `${folder}/tsconfig.json`,
    JSON.stringify({ extends: resolve('tsconfig.base.json') }),
  );
  const { status, stdout, stderr } = spawnSync('node_modules/.bin/tsc', ['-p', folder], {
    encoding: 'utf8',
  });
  return status === 0 ? '' : `${stdout}${stderr}` || 'tsc did not run';
}

test('every call answers as its type says', async () => {
  const game = watched('GameWasm', await startGameWasm());
  const study = watched('StudyWasm', await startStudyWasm());
  const viewer = watched('ViewerWasm', await startViewerWasm());
  viewer.geometry('telo');
  for (const index of [0, 3, 4]) viewer.openChapter(Buffer.from(data('viewed.fgn')), index);
  callGame(game);
  for (const calls of [callSessions, callRecords, callMaster, callExercises]) calls(study);
  assert.deepEqual([...uncalled], []);
  assert.ok(claims.some((claim) => claim.includes('"fault":')));
  assert.equal(complaintsAbout(claims), '');
  const drifted = claims.map((claim) => claim.replace('"goesOn"', '"continues"'));
  assert.match(complaintsAbout(drifted), /continues/);
});
