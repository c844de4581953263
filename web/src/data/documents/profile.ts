// Who the player is, and how this device is set.
import * as v from 'valibot';
import { Single } from '../store/collection';
import { COUNT, inherited } from '../store/document';
import { inheritSlot } from '../store/slots';

const SWITCH = v.optional(v.boolean());

/** In the order in which they come. */
const WARM_UP_STAGES = ['due', 'begun', 'over'] as const;

type WarmUpStage = (typeof WARM_UP_STAGES)[number];

const furthest = (...stages: (WarmUpStage | undefined)[]) =>
  WARM_UP_STAGES.filter((stage) => stages.includes(stage)).at(-1);

const PROFILE = v.object({
  best: COUNT,
  /** The last name that a streak was saved under. */
  name: v.string(),
  introduced: v.boolean(),
  /** Someone who was introduced before there was a warm-up is not offered one. */
  warmUp: v.optional(v.picklist(WARM_UP_STAGES)),
  /** The game last chosen was a Malagasy one, so the page opens on free play. */
  prefersTradition: SWITCH,
});

type Profile = v.InferOutput<typeof PROFILE>;

export const profile = new Single<Profile>(
  {
    name: 'profile',
    owner: 'player',
    schema: PROFILE,
    merge: (earlier, later) => ({
      best: Math.max(earlier.best, later.best),
      name: later.name || earlier.name,
      introduced: earlier.introduced || later.introduced,
      warmUp: furthest(earlier.warmUp, later.warmUp),
      prefersTradition: later.prefersTradition ?? earlier.prefersTradition,
    }),
  },
  { best: 0, name: '', introduced: false },
);

export const updateProfile = (change: Partial<Profile>) =>
  void profile.update((old) => ({ ...old, ...change }));

export function noteStreak(streak: number): void {
  if (streak > profile.value.best)
    profile.update((old) => ({ ...old, best: Math.max(old.best, streak) }));
}

export function noteWarmUp(stage: WarmUpStage): void {
  if (furthest(profile.value.warmUp, stage) !== profile.value.warmUp)
    profile.update((old) => ({ ...old, introduced: true, warmUp: furthest(old.warmUp, stage) }));
}

export function noteIntroduced(): void {
  if (!profile.value.introduced) noteWarmUp('due');
}

export const SPEEDS = ['slow', 'normal', 'fast'] as const;

const SETTINGS = v.object({
  language: v.optional(v.string()),
  muted: SWITCH,
  speed: v.optional(v.picklist(SPEEDS)),
  silentAnimals: SWITCH,
  coordinates: SWITCH,
  /** The board is not turned to fill an upright screen. */
  lying: SWITCH,
  /** The name of the board and stones. If it is empty or unknown, they are the wood. */
  look: v.optional(v.string()),
  threats: SWITCH,
  engine: SWITCH,
  /** If no rule set is chosen, puzzles come from both. */
  puzzleRules: v.optional(v.picklist(['traditional', 'house'])),
  offeredInstall: SWITCH,
});

type Settings = v.InferOutput<typeof SETTINGS>;

/** It holds only what has been chosen. */
export const settings = new Single<Settings>(
  {
    name: 'settings',
    owner: 'device',
    schema: SETTINGS,
    merge: (earlier, later) => ({ ...earlier, ...later }),
  },
  {},
);

export const choose = (change: Settings) => void settings.update((old) => ({ ...old, ...change }));

const inherit = <Body>({ collection }: Single<Body>, fields: unknown) =>
  collection.bringIn([inherited(collection.kind, '', v.parse(collection.kind.schema, fields))]);

inheritSlot('profile', 1, (old) => [inherit(profile, old), inherit(settings, old)]);
for (const name of ['language', 'display']) inheritSlot(name, 1, (old) => [inherit(settings, old)]);
inheritSlot('threats', 1, ({ shown }) => [inherit(settings, { threats: shown })]);
inheritSlot('engine', 1, ({ on }) => [inherit(settings, { engine: on })]);
inheritSlot('puzzles', 1, ({ rules }) => [inherit(settings, rules ? { puzzleRules: rules } : {})]);
