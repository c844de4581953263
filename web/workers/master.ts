// Runs the master off the page's thread. A worker cannot be interrupted, so long work is done in
// slices, and newer messages are let in between them.
import { Master } from '../src/core/master';
import { type FromMaster, LEVELS, type Task, type ToMaster } from '../src/core/master-messages';
import type { Line } from '../src/core/study-types';

const SLICE_MS = 50;
const BEST_LINES = 3;

/** Past this an analysis gains little, and a phone's battery pays for it. */
const LONGEST_ANALYSIS_MS = 60_000;

/** Solving the tables takes a few seconds, which a short clock cannot spare. */
const TIME_FOR_TABLES_MS = 60_000;

let started: Promise<Master> | undefined;
let latest = 0;

async function isStillWanted(id: number): Promise<boolean> {
  await new Promise((resolve) => setTimeout(resolve));
  return id === latest;
}

const send = (id: number, answer?: FromMaster['answer']) =>
  self.postMessage({ id, answer } satisfies FromMaster);

async function growTables(master: Master, id: number, line: Line): Promise<boolean> {
  let grown = false;
  while ((await isStillWanted(id)) && master.growTables(line)) grown = true;
  return grown;
}

async function analyse(master: Master, id: number, line: Line): Promise<void> {
  let resume = false;
  let depthSent = 0;
  for (let slice = 0; await isStillWanted(id); slice++) {
    const analysis = master.analyse(line, BEST_LINES, SLICE_MS, resume);
    analysis.finished ||= slice * SLICE_MS >= LONGEST_ANALYSIS_MS;
    if (analysis.depth > depthSent || analysis.finished) send(id, analysis);
    depthSent = analysis.depth;
    // The first slice gives something to look at while the tables are solved.
    resume = slice > 0 || !(await growTables(master, id, line));
    if (resume && analysis.finished) return;
  }
}

async function carryOut(master: Master, id: number, task: Task): Promise<void> {
  if (task.kind === 'analyse') return analyse(master, id, task.line);
  const usesTables =
    task.kind !== 'turn' ||
    (task.level === LEVELS && (!task.time || task.time.left > TIME_FOR_TABLES_MS));
  if (usesTables) await growTables(master, id, task.line);
  if (id !== latest) return;
  if (task.kind === 'turn') send(id, master.levelTurn(task.line, task.level, task.seed, task.time));
  else
    send(
      id,
      task.kind === 'hint' ? master.hint(task.line) : master.acceptsDraw(task.line, task.side),
    );
}

self.onmessage = async ({ data: { id, module, task } }: MessageEvent<ToMaster>) => {
  latest = id;
  try {
    started ??= Master.start(module);
    if (task) await carryOut(await started, id, task);
  } catch {
    send(id);
  }
};
