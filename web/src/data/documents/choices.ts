// The choices on which every new game starts, whoever it is against.
import * as v from 'valibot';
import { MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS, RULES, SIDES } from '../../terms';
import { Single } from '../store/collection';
import { COUNT } from '../store/document';

const upTo = (seconds: number) => v.pipe(COUNT, v.maxValue(1000 * seconds));

const CHOICES = v.partial(
  v.object({
    rules: v.picklist(RULES),
    side: v.picklist([...SIDES, 'random']),
    clock: v.object({ start: upTo(MAX_CLOCK_SECONDS), increment: upTo(MAX_INCREMENT_SECONDS) }),
    /** Those of two people at this device. Either may be empty. */
    names: v.object({ white: v.string(), black: v.string() }),
  }),
);

export type GameChoices = Required<v.InferOutput<typeof CHOICES>>;

/** It holds only what has been chosen. */
export const choices = new Single<Partial<GameChoices>>(
  {
    name: 'choices',
    owner: 'player',
    schema: CHOICES,
    merge: (earlier, later) => ({ ...earlier, ...later }),
  },
  {},
);

export const USUAL_CHOICES: GameChoices = {
  rules: 'traditional',
  side: 'white',
  clock: { start: 0, increment: 0 },
  names: { white: '', black: '' },
};

export const rememberChoices = (change: Partial<GameChoices>) =>
  void choices.update((old) => ({ ...old, ...change }));

export const drawSide = (side: GameChoices['side']) =>
  side !== 'random' ? side : Math.random() < 0.5 ? 'white' : 'black';
