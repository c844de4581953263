// The way on from a step of the path that has just been finished.

import { useObserved } from '../../base/observable';
import type { Game } from '../../data/documents/games';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import type { Line } from '../../terms';
import { ButtonLink } from '../../ui/button';
import {
  addressOfStep,
  isGame,
  PATH,
  PATH_LEVEL,
  type PathStep,
  pathPlace,
  stepAfter,
  titleOf,
} from './syllabus';

/** Someone who has done it all may go through it again, in order. */
export function AfterLesson({ lesson }: { lesson: PathStep }) {
  useObserved(pathPlace);
  const next = stepAfter(lesson) ?? PATH[PATH.indexOf(lesson) + 1];
  if (!next) return <ButtonLink label={words.path.back} look="primary" href={to('learn')} />;
  const label = isGame(next) ? titleOf(next) : words.lessons.nextLesson;
  return <ButtonLink label={label} look="primary" href={addressOfStep(next)} />;
}

/** For a result card. It draws nothing unless the path led to this game. */
export function AfterPathGame({ game: { opponent }, line }: { game: Game; line: Line }) {
  const { latest, next, done } = useObserved(pathPlace);
  const following = latest && PATH[PATH.indexOf(latest) + 1];
  const isStep =
    following === `play-${line.rules}` &&
    opponent.kind === 'level' &&
    opponent.level === PATH_LEVEL;
  if (!(isStep && next && done.includes(following))) return null;
  const label = isGame(next) ? titleOf(next) : words.path.onward(titleOf(next));
  return <ButtonLink label={label} href={addressOfStep(next)} />;
}
