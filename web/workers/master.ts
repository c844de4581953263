// Runs the master off the page's thread. A worker cannot be interrupted, so long work is done in
// slices, and newer messages are let in between them.

import { startWasm } from '../src/core/calls';
import type { StudyWasm } from '../src/core/exports';
import { keyOf } from '../src/core/lines';
import {
  type FromMaster,
  STONES_FOR_TABLES,
  STONES_TO_BE_EXACT,
  type Task,
  type ToMaster,
} from '../src/core/master-messages';
import { type Advice, LEVELS, type Line, type Result, type Review } from '../src/terms';
import { keepSolvedTables, takeKeptTables } from './tables';

const SLICE_MS = 50;
const BEST_LINES = 3;

/** Past this an analysis gains little, and a phone's battery pays for it. */
const LONGEST_ANALYSIS_MS = 60_000;

/** Solving the tables takes a few seconds, which a short clock cannot spare. */
const TIME_FOR_TABLES_MS = 60_000;

let started: Promise<StudyWasm> | undefined;
let latest = 0;
let lastHint: { key: string; hint: Advice } | undefined;

async function isStillWanted(id: number): Promise<boolean> {
  await new Promise((resolve) => setTimeout(resolve));
  return id === latest;
}

const send = (id: number, answer?: FromMaster['answer']) =>
  self.postMessage({ id, answer } satisfies FromMaster);

async function growTables(
  studyWasm: StudyWasm,
  id: number,
  line: Line,
  stones = STONES_FOR_TABLES,
): Promise<boolean> {
  if (!(await takeKeptTables(studyWasm, line, stones))) return false;
  while (id === latest && studyWasm.growTables(line, stones, SLICE_MS)) await isStillWanted(id);
  void keepSolvedTables(studyWasm);
  return true;
}

async function growTablesOnce(studyWasm: StudyWasm, line: Line, stones: number): Promise<boolean> {
  await takeKeptTables(studyWasm, line, stones);
  const grown = studyWasm.growTables(line, stones, SLICE_MS);
  await keepSolvedTables(studyWasm);
  return grown;
}

async function analyse(studyWasm: StudyWasm, id: number, line: Line): Promise<void> {
  let resume = false;
  let depthSent = 0;
  for (let slice = 0; await isStillWanted(id); slice++) {
    const analysis = studyWasm.analyse(line, BEST_LINES, SLICE_MS, resume);
    analysis.finished ||= slice * SLICE_MS >= LONGEST_ANALYSIS_MS;
    if (analysis.depth > depthSent || analysis.finished) send(id, analysis);
    depthSent = analysis.depth;
    // The first slice gives something to look at while the tables are solved.
    resume = slice > 0 || !(await growTables(studyWasm, id, line));
    if (resume && analysis.finished) return;
  }
}

/** It goes back from the end, so that each turn is judged knowing what came of it. */
async function review(studyWasm: StudyWasm, id: number, line: Line, result: Result): Promise<void> {
  const last = line.turns.length - 1;
  const verdicts: Review['verdicts'] = line.turns.map(() => undefined);
  function judge(index: number) {
    const { verdict, summary } = studyWasm.reviewTurn(line, result, index);
    verdicts[index] = verdict;
    send(id, { verdicts, summary });
  }
  // The last turn gives something to look at while the tables are solved.
  judge(last);
  const ending = { ...line, turns: line.turns.slice(0, last) };
  const grown = await growTables(studyWasm, id, ending, STONES_TO_BE_EXACT);
  for (let index = grown ? last : last - 1; index >= 0 && (await isStillWanted(id)); index--)
    judge(index);
}

/** A hint that is asked for while it is being worked out ahead is not searched for again. */
function hintFor(studyWasm: StudyWasm, line: Line): Advice {
  const key = keyOf(line);
  if (lastHint?.key !== key) lastHint = { key, hint: studyWasm.hint(line) };
  return lastHint.hint;
}

async function prepareHint(studyWasm: StudyWasm, id: number, line: Line, searches: boolean) {
  await takeKeptTables(studyWasm, line, STONES_FOR_TABLES);
  // A hint that was found without its tables would be a worse one.
  const hasTables = !studyWasm.missingTables(line, STONES_FOR_TABLES);
  if (await isStillWanted(id))
    send(id, hasTables && searches ? hintFor(studyWasm, line) : hasTables);
}

async function playTurn(studyWasm: StudyWasm, id: number, task: Task & { kind: 'turn' }) {
  const { line, level, seed, left = 0, increment = 0 } = task;
  if (level === LEVELS && (!left || left > TIME_FOR_TABLES_MS))
    await growTables(studyWasm, id, line);
  if (id === latest) send(id, studyWasm.levelTurn(line, level, seed, left, increment));
}

async function carryOut(studyWasm: StudyWasm, id: number, task: Task): Promise<void> {
  const { line } = task;
  if (task.kind === 'analyse') return analyse(studyWasm, id, line);
  if (task.kind === 'review') return review(studyWasm, id, line, task.result);
  if (task.kind === 'reviewTurn')
    return send(id, studyWasm.reviewTurn(line, task.result, task.index));
  if (task.kind === 'growTables')
    return send(id, await growTablesOnce(studyWasm, line, task.stones));
  if (task.kind === 'prepare') return prepareHint(studyWasm, id, line, task.searches);
  if (task.kind === 'turn') return playTurn(studyWasm, id, task);
  if (task.kind === 'try') {
    // A try is weighed against the review's best turn, so it needs whatever tables that had.
    await takeKeptTables(studyWasm, line, STONES_FOR_TABLES);
    await growTables(studyWasm, id, line, STONES_TO_BE_EXACT);
    const { best, bestChances, played, chances } = task;
    return send(id, studyWasm.judgeTry(line, best, bestChances, played, chances));
  }
  if (task.kind === 'puzzle') return send(id, studyWasm.correctPuzzle(task.id, line));
  if (task.kind === 'markTask' || task.kind === 'taskAnswer') {
    await takeKeptTables(studyWasm, line, STONES_TO_BE_EXACT);
    send(id, studyWasm[task.kind](task.lesson, task.index, line.turns));
    return keepSolvedTables(studyWasm);
  }
  await growTables(studyWasm, id, line);
  if (id !== latest) return;
  send(
    id,
    task.kind === 'hint' ? hintFor(studyWasm, line) : studyWasm.acceptsDraw(line, task.side),
  );
}

self.onmessage = async ({ data: { id, module, task } }: MessageEvent<ToMaster>) => {
  latest = id;
  try {
    started ??= startWasm<StudyWasm>(module);
    if (task) await carryOut(await started, id, task);
  } catch {
    send(id);
  }
};
