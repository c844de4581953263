import { useLayoutEffect } from 'preact/hooks';
import { studyWasm } from '../../core/study';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { isMode, setNextPuzzle } from '../puzzles/practice';
import { PuzzleView } from '../puzzles/puzzle-view';
import { Learn } from './learn-screen';

/** An address with a mode and no puzzle gives way to that of the next puzzle, which a reload keeps. */
export function PuzzlesScreen() {
  const [, mode, id] = useRoute();
  useLayoutEffect(() => {
    if (!isMode(mode) || id) return;
    const next = setNextPuzzle(mode);
    location.replace(next ? to('puzzles', mode, next.id) : to('learn'));
  }, [mode, id]);
  if (isMode(mode) && !id) return null;
  const puzzle = id && studyWasm.puzzle(id);
  if (!(isMode(mode) && puzzle)) return <Learn fault={words.puzzles.unknown} />;
  return <PuzzleView key={id} mode={mode} puzzle={puzzle} />;
}
