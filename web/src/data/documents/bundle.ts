// The whole history, and the learner's progress, as one file.

import { isCount, isFields } from '../../base/checks';
import { WasmError } from '../../core/calls';
import type { StudyWasm } from '../../core/exports';
import { words } from '../../messages/study';
import { MAX_STREAK } from '../../terms/constants';
import { areDailyResults, dailyRuns } from './daily-runs';
import type { PastGame } from './history';
import { isPastGame } from './past-games';
import { profile } from './profile';
import { isProgress, type Progress, progress } from './progress';
import { readPastGame } from './read-past-game';

const FORMAT = 'fanorona-export';
const VERSION = 1;
const MAX_MIB = 64;

export const writeBundle = (games: unknown[]) =>
  JSON.stringify(
    {
      format: FORMAT,
      version: VERSION,
      games,
      progress: progress.value,
      daily: dailyRuns.value.days,
      best: profile.value.best,
    },
    null,
    1,
  );

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function faultOf(studyWasm: StudyWasm, game: unknown): string | undefined {
  const read = isPastGame(game) && readPastGame(studyWasm, game);
  if (!read) return words.history.faults.incomplete;
  if (read instanceof WasmError) return words.cause(read.cause);
  return read.result === '*' ? words.history.faults.unfinished : undefined;
}

/** Gives the sound games and what is wrong with the others, or else why the file is of no use. */
export async function readBundle(studyWasm: StudyWasm, file: Blob) {
  const faults = words.history.faults;
  if (file.size > MAX_MIB << 20) return faults.tooLarge(MAX_MIB);
  const text = await file.text();
  const bundle = parse(text);
  if (bundle === undefined && text.includes(`"${FORMAT}"`)) return faults.cutShort;
  if (!isFields(bundle) || bundle.format !== FORMAT) return faults.foreign;
  if (isCount(bundle.version) && bundle.version > VERSION) return faults.newer;
  if (bundle.version !== VERSION || !Array.isArray(bundle.games)) return faults.cutShort;
  const games: PastGame[] = [];
  const leftOut: string[] = [];
  for (const [index, game] of bundle.games.entries()) {
    const fault = faultOf(studyWasm, game);
    if (fault) leftOut.push(faults.game(index + 1, fault));
    else games.push(game);
  }
  const { progress: learned, daily, best } = bundle;
  const marks = {
    learned: isFields(learned) && isProgress(learned) ? (bundle.progress as Progress) : undefined,
    daily: areDailyResults(daily) ? daily : undefined,
    best: isCount(best) && best <= MAX_STREAK ? best : undefined,
  };
  if ((learned && !marks.learned) || (daily && !marks.daily) || (best && !marks.best))
    leftOut.push(faults.progress);
  return { games, leftOut, ...marks };
}
