// The worker's endgame tables: taken from the device where it has them, and else solved and kept.

import type { StudyWasm } from '../src/core/exports';
import { dropTables, keepTables, keptTables } from '../src/core/kept-tables';
import type { Line, RulesName } from '../src/terms';

/** A hint that comes while its tables are being read waits for that same reading. */
const readings = new Map<RulesName, Promise<void>>();

/** Those that the device did not have, and that have not been given to it since. */
const unkept = new Set<RulesName>();

function isTaken(studyWasm: StudyWasm, rules: RulesName, image: Uint8Array): boolean {
  try {
    return studyWasm.readTables(rules, image);
  } catch (error) {
    // It is too large for the module's memory, and would be so at every visit.
    if (error instanceof RangeError) return false;
    throw error;
  }
}

async function read(studyWasm: StudyWasm, rules: RulesName): Promise<void> {
  const image = await keptTables(rules);
  if (image && isTaken(studyWasm, rules, image)) return void unkept.delete(rules);
  unkept.add(rules);
  if (image) void dropTables(rules);
}

/** Does nothing, and gives false, unless the game is down to so many stones and lacks tables. */
export async function takeKeptTables(studyWasm: StudyWasm, line: Line, stones: number) {
  const rules = studyWasm.missingTables(line, stones);
  if (!rules) return false;
  const reading = readings.get(rules) ?? read(studyWasm, rules);
  readings.set(rules, reading);
  await reading.finally(() => readings.delete(rules));
  return true;
}

/** Keeps each set of tables that has been solved to its end. */
export async function keepSolvedTables(studyWasm: StudyWasm): Promise<void> {
  for (const rules of unkept) {
    const image = studyWasm.writeTables(rules);
    if (!image) continue;
    unkept.delete(rules);
    await keepTables(rules, image);
  }
}
