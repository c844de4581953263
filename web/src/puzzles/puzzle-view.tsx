import { useState } from 'preact/hooks';
import { type Assignment, Exercise } from '../exercise/exercise-view';
import { words } from '../messages/study';
import { progress } from '../storage/progress';
import type { Tools } from '../study/tools';
import { Button } from '../ui/button';
import { useObserved } from '../ui/observable';
import type { Puzzle } from '../wasm/coach-types';
import { lineUntil, linkToAnalysis } from '../wasm/lines';
import { isTheme, type Mode, noteAttempt, ratingOf } from './practice';

/** It answers a wrong try at once, and seldom overlooks the point. */
const REPLYING_LEVEL = 7;

export function PuzzleView({
  gameWasm,
  studyWasm,
  adviser,
  mode,
  puzzle,
}: Tools & { mode: Mode; puzzle: Puzzle }) {
  const now = useObserved(progress);
  const [before] = useState(now);
  const [outcome, setOutcome] = useState<'solved' | 'missed'>();
  const text = words.puzzles;
  const { id, solution } = puzzle;
  function settle(first: 'solved' | 'missed') {
    if (outcome) return;
    setOutcome(first);
    noteAttempt(studyWasm, puzzle, first === 'solved');
  }
  const themes = puzzle.themes.map((theme) => words.themes[theme].name).join(', ');
  const assignment: Assignment = {
    start: lineUntil(solution, 0),
    task: before.missed.some((missed) => missed.id === id) ? text.returning : text.task,
    praise: `${outcome === 'missed' ? text.finished : text.solved} ${themes}. ${text.difficulty(puzzle.rating)}.`,
    mark(line, answer) {
      const marking = studyWasm.markPuzzle(id, line.turns);
      if (marking.mark !== 'wrong' || studyWasm.view(line).outcome.result !== '*')
        return void answer(marking);
      return adviser.ask({ kind: 'turn', line, level: REPLYING_LEVEL, seed: 0 }, ({ turn }) =>
        answer({ ...marking, reply: turn }),
      );
    },
    answer: ({ turns }) => solution.turns[turns.length] ?? '',
    onMiss: () => settle('missed'),
    onSolved: () => settle('solved'),
  };
  const change = ratingOf(studyWasm, now) - ratingOf(studyWasm, before);
  const rating = `${text.rating(ratingOf(studyWasm, now))}${change ? ` (${change > 0 ? '+' : '−'}${Math.abs(change)})` : ''}`;
  return (
    <Exercise
      gameWasm={gameWasm}
      studyWasm={studyWasm}
      assignment={assignment}
      title={isTheme(mode) ? words.themes[mode].name : text[mode]}
      detail={() => `${words.rules[solution.rules]} · ${rating}`}
      back={{ href: '#/puzzles', label: text.all }}
    >
      <a class="button" href={linkToAnalysis(studyWasm, solution)}>
        {words.analyse}
      </a>
      <Button
        label={words.exercise.next}
        look="primary"
        onClick={() => location.replace(`#/puzzles/${mode === 'daily' ? 'rated' : mode}`)}
      />
    </Exercise>
  );
}
