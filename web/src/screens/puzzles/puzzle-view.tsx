import { useMemo, useState } from 'preact/hooks';
import { daysSince1970 } from '../../base/day';
import { useObserved } from '../../base/observable';
import { lineUntil } from '../../core/lines';
import { adviser, studyWasm } from '../../core/study';
import { progress } from '../../data/documents/progress';
import { linkToAnalysis } from '../../data/links';
import { to } from '../../data/routes';
import { Exercise } from '../../game/exercise/exercise-view';
import type { Assignment } from '../../game/exercise/use-attempt';
import { PlayFromHere } from '../../game/widgets/play-from-here';
import { messages, words } from '../../messages/study';
import type { Puzzle } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { useToday } from '../../ui/use-today';
import { isFreshlyMissed, isTheme, type Mode, noteAttempt, ratingOf, standingOf } from './practice';

export function PuzzleView({ mode, puzzle }: { mode: Mode; puzzle: Puzzle }) {
  const now = useObserved(progress);
  const [before] = useState(now);
  const text = words.puzzles;
  const { id, solution } = puzzle;
  const standing = standingOf(before, id);
  const isSpoilt = isFreshlyMissed(now, id);
  // A puzzle that has been solved stays so, however it goes when it is played again.
  function settle(solved: boolean) {
    if (standingOf(progress.value, id) !== 'solved' && !isFreshlyMissed(progress.value, id))
      noteAttempt(puzzle, solved);
  }
  const themes = puzzle.themes.map((theme) => words.themes[theme].name).join(', ');
  const verdict =
    standing === 'solved' ? text.solvedBefore : isSpoilt ? text.finished : text.solved;
  const assignment: Assignment = {
    start: lineUntil(solution, 0),
    solved: standing === 'solved' ? solution : undefined,
    task: standing === 'missed' ? text.returning : text.task,
    praise: `${verdict} ${themes}. ${text.difficulty(puzzle.rating)}.`,
    mark(line, answer) {
      const marking = studyWasm.markPuzzle(id, line.turns);
      return marking.mark === 'wrong'
        ? adviser.ask({ kind: 'puzzle', line, id }, answer)
        : void answer(marking);
    },
    answer: ({ turns }) => solution.turns[turns.length] ?? '',
    onMiss: () => settle(false),
    onSolved: () => settle(true),
  };
  const isTodays = studyWasm.dailyPuzzle(daysSince1970(useToday()))?.id === id;
  const title =
    mode === 'daily' && !isTodays
      ? messages.screens.puzzles
      : isTheme(mode)
        ? words.themes[mode].name
        : text[mode];
  const rating = useMemo(() => ratingOf(now), [now]);
  const change = rating - useMemo(() => ratingOf(before), []);
  const rated = `${text.rating(rating)}${change ? ` (${change > 0 ? '+' : '−'}${Math.abs(change)})` : ''}`;
  return (
    <Exercise
      assignment={assignment}
      title={title}
      detail={() => `${words.rules[solution.rules]} · ${rated}`}
      back={{ href: to('learn'), label: words.path.back }}
    >
      <PlayFromHere view={studyWasm.view(assignment.start)} asIcon />
      <ButtonLink label={words.analyse} href={linkToAnalysis(solution)} />
      <Button
        label={words.exercise.next}
        look="primary"
        onClick={() => location.replace(to('puzzles', mode === 'daily' ? 'rated' : mode))}
      />
    </Exercise>
  );
}
