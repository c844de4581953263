// What the learner has done in lessons and puzzles, and the totals that follow from it.
import * as v from 'valibot';
import { derived } from '../../base/observable';
import { ALL_LEVELS } from '../../terms';
import { Collection } from '../store/collection';
import { COUNT, canonical, type Document, inherited } from '../store/document';
import { LargeCollection } from '../store/large-collection';
import { inheritSlot } from '../store/slots';
import { DAY } from './daily-runs';
import { daysPlayed, levelsBeaten, rulesPlayed } from './marks';

/** `next` is the task to go on with, from 0. A lesson that is done may be taken again. */
const PLACE = v.object({ done: v.boolean(), next: COUNT });

export const lessonPlaces = new Collection<v.InferOutput<typeof PLACE>>({
  name: 'lesson',
  owner: 'player',
  schema: PLACE,
  merge: (a, b) => ((Number(a.done) - Number(b.done) || a.next - b.next) > 0 ? a : b),
});

/** A step of the path is a lesson, or else a whole game under the rules that it names. */
export const isStepDone = (
  step: string,
  lessons = lessonPlaces.value,
  rules = rulesPlayed.value,
) =>
  step.startsWith('play-')
    ? rules.has(step.slice('play-'.length))
    : lessons.get(step)?.done === true;

const PUZZLE_EVENT = v.variant('what', [
  v.object({ what: v.literal('solved'), at: COUNT }),
  /** It comes back once `due` puzzles have been tried. */
  v.object({ what: v.literal('missed'), at: COUNT, due: COUNT }),
  v.object({ what: v.literal('setAgain'), at: COUNT }),
  /**
   * Version 1.1 kept only the order in which puzzles were tried, which is `at`, and the rating
   * after the last.
   */
  v.object({ what: v.literal('tried'), at: COUNT, rating: v.optional(COUNT) }),
]);

export type PuzzleEvent = v.InferOutput<typeof PUZZLE_EVENT>;

const byTime = (a: { at: number }, b: { at: number }) => a.at - b.at;

/** All that has happened with each puzzle, in order. */
export const puzzleEvents = new LargeCollection<PuzzleEvent[]>({
  name: 'puzzle',
  owner: 'player',
  schema: v.array(PUZZLE_EVENT),
  merge: (a, b) =>
    [...new Map([...a, ...b].map((one) => [canonical(one), one])).values()].sort(byTime),
});

/** The first event of each puzzle, the oldest first. Only those move the rating. */
const firstAttempts = () =>
  [...puzzleEvents.value]
    .flatMap(([id, [first]]) => (first ? [{ id, ...first }] : []))
    .sort((a, b) => byTime(a, b) || a.id.localeCompare(b.id));

/** Of several, it is the one with the most puzzles behind it. */
const inheritedRating = () =>
  [...puzzleEvents.value.values()]
    .flat()
    .flatMap(({ at, ...event }) =>
      'rating' in event && event.rating ? [{ at, rating: event.rating }] : [],
    )
    .sort((a, b) => byTime(a, b) || a.rating - b.rating)
    .at(-1)?.rating;

/** A missed puzzle is `fresh`, and cannot count as solved, until it is set again. */
const missedPuzzles = () =>
  [...puzzleEvents.value]
    .flatMap(([id, events]) => {
      const miss = events.filter((event) => event.what === 'missed').at(-1);
      const isSolved = events.some(({ what }) => what === 'solved');
      return miss && !isSolved ? [{ id, ...miss, fresh: miss === events.at(-1) }] : [];
    })
    .sort(byTime);

export const progress = derived([lessonPlaces, puzzleEvents, daysPlayed, levelsBeaten], () => ({
  lessons: [...lessonPlaces.value].flatMap(([name, { done }]) => (done ? [name] : [])),
  places: lessonPlaces.value,
  tried: firstAttempts(),
  inheritedRating: inheritedRating(),
  missed: missedPuzzles(),
  beaten: ALL_LEVELS.filter((level) => levelsBeaten.value.has(String(level))),
  days: [...daysPlayed.value.keys()],
}));

export type Progress = typeof progress.value;

const texts = v.array(v.string());

const OLD_PROGRESS = v.object({
  lessons: texts,
  begun: v.optional(v.record(v.string(), COUNT), {}),
  tried: texts,
  missed: v.array(v.object({ id: v.string(), due: COUNT, fresh: v.optional(v.boolean()) })),
  rating: v.optional(v.pipe(COUNT, v.maxValue(9999))),
  beaten: v.optional(v.array(COUNT), []),
  days: v.optional(v.array(DAY), []),
});

/** Converts what version 1.1 stored or exported. It throws if that is damaged. */
export function inheritedProgress(old: unknown): Document[] {
  const { lessons, begun, tried, missed, rating, beaten, days } = v.parse(OLD_PROGRESS, old);
  function eventsOf(id: string, index: number): PuzzleEvent[] {
    const first = { what: 'tried', at: index, ...(id === tried.at(-1) && { rating }) } as const;
    const miss = missed.find((one) => one.id === id);
    if (!miss) return [first, { what: 'solved', at: tried.length }];
    const at = tried.length + missed.indexOf(miss);
    const events = [first, { what: 'missed', at, due: miss.due }] as const;
    return miss.fresh ? [...events] : [...events, { what: 'setAgain', at }];
  }
  return [
    ...[...new Set([...lessons, ...Object.keys(begun)])].map((name) =>
      inherited(lessonPlaces.kind, name, { done: lessons.includes(name), next: begun[name] ?? 0 }),
    ),
    ...tried.map((id, index) => inherited(puzzleEvents.kind, id, eventsOf(id, index))),
    ...beaten.map((level) => inherited(levelsBeaten.kind, String(level), true)),
    ...days.map((day) => inherited(daysPlayed.kind, day, true)),
  ];
}

inheritSlot('progress', 1, (old) => {
  const documents = inheritedProgress(old);
  return [lessonPlaces, puzzleEvents, levelsBeaten, daysPlayed].map((one) =>
    one.bringIn(documents),
  );
});
