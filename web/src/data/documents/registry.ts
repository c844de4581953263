// Every kind of document. Export, import, sync and deletion are loops over this list, and name no kind.
import type { Collection } from '../store/collection';
import { LargeCollection } from '../store/large-collection';
import { boards, lastBoard } from './boards';
import { chaptersDone } from './chapters-done';
import { choices } from './choices';
import { classCards } from './class-cards';
import { chapters, covers, publishedCopies } from './collections';
import { dailyRuns } from './daily-runs';
import { savedRuns } from './device-hall';
import { drafts } from './editor-draft';
import { games } from './games';
import { known } from './known';
import { daysPlayed, levelsBeaten, rulesPlayed } from './marks';
import { mistakes } from './mistakes';
import { profile, settings } from './profile';
import { lessonPlaces, puzzleEvents } from './progress';
import { reviews } from './reviews';
import { runResults } from './run-results';
import { runs } from './runs';
import { enrolments, mistakeCounts } from './schoolwork';
import { clubSeats, gameSeats, joinings } from './seats';

export const COLLECTIONS = [
  profile.collection,
  settings.collection,
  choices.collection,
  savedRuns,
  runResults,
  runs,
  dailyRuns,
  lessonPlaces,
  puzzleEvents,
  mistakes,
  known,
  levelsBeaten,
  daysPlayed,
  rulesPlayed,
  games,
  reviews,
  enrolments,
  mistakeCounts,
  gameSeats,
  clubSeats,
  joinings,
  boards,
  covers,
  chapters,
  publishedCopies,
  chaptersDone,
  lastBoard,
  drafts,
  classCards,
] as Collection<unknown>[];

/** Settles once every document that can be read is in its collection. */
export const documentsReady = () =>
  Promise.all(COLLECTIONS.map((one) => one instanceof LargeCollection && one.ready));
