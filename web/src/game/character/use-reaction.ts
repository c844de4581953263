import { useMemo, useRef } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { keyOf, otherSide } from '../../core/lines';
import { type Game, games, type ListedGame } from '../../data/documents/games';
import { settings } from '../../data/documents/profile';
import { words } from '../../messages/study';
import type { View } from '../../terms';
import type { Mood } from '../faces/mood';
import { reactionTo } from './reaction';

export interface ShownReaction {
  mood: Mood;
  /** Only an animal speaks, and only if it has not been silenced. */
  speech: string | undefined;
}

const levelOf = ({ opponent }: Game) => (opponent.kind === 'level' ? opponent.level : undefined);

const gamesAgainst = (level: number) =>
  [...games.value.values()].filter((game) => levelOf(game) === level).length;

/** How the computer takes the game, if it plays in it. A turn counts once it has been shown whole. */
export function useReaction(
  game: ListedGame,
  view: View,
  moving: boolean,
): ShownReaction | undefined {
  const { silentAnimals } = useObserved(settings);
  const level = levelOf(game);
  const shown = useRef(view);
  if (!moving) shown.current = view;
  const { line, outcome } = shown.current;
  const reaction = useMemo(
    () =>
      game.opponent.kind === 'person'
        ? undefined
        : reactionTo(shown.current, otherSide(game.player)),
    [keyOf(line), outcome.result, outcome.ending, game.player],
  );
  // Each game starts one line further on, so that a rematch has other words.
  const firstLine = useMemo(() => (level ? gamesAgainst(level) : 0), []);
  if (!reaction) return undefined;
  const { mood, remark } = reaction;
  // The streak's opponent is too stern to greet anyone.
  if (!level) return { mood: remark?.occasion === 'greeting' ? 'calm' : mood, speech: undefined };
  const lines = remark && !silentAnimals && words.voices[level - 1]?.[remark.occasion];
  return { mood, speech: lines ? lines[(firstLine + remark.repeats) % lines.length] : undefined };
}
