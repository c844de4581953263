// The puzzles' part of Learn: today's and the next as boards, with the other ways in folded below.

import { useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { lineUntil } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { choose, settings } from '../../data/documents/profile';
import { progress } from '../../data/documents/progress';
import { to } from '../../data/routes';
import { LineThumbnail } from '../../game/board/thumbnail';
import { messages, words } from '../../messages/study';
import type { Puzzle } from '../../terms';
import { Choices } from '../../ui/fields';
import { useRemembered } from '../../ui/place';
import { Places } from '../../ui/places';
import { useToday } from '../../ui/use-today';
import { isTheme, missedPuzzles, nextPuzzle, PUZZLE_RULES, ratingOf, standingOf } from './practice';

/** Only its start is shown, and no theme is named, so nothing is given away. */
const pictureOf = ({ solution }: Puzzle) => <LineThumbnail line={lineUntil(solution, 0)} />;

function ThemesAndRules() {
  return (
    <>
      <Choices
        label={words.rulesLabel}
        options={PUZZLE_RULES}
        nameOf={(rules) => (rules ? words.rules[rules] : words.puzzles.anyRules)}
        value={useObserved(settings).puzzleRules}
        onChange={(puzzleRules) => choose({ puzzleRules })}
      />
      <Places
        gallery
        places={Object.keys(words.themes)
          .filter(isTheme)
          .map((theme) => ({ href: to('puzzles', theme), ...words.themes[theme] }))}
      />
    </>
  );
}

export function PuzzleShelf() {
  const now = useObserved(progress);
  const [unfolded, setUnfolded] = useRemembered('themes', 0);
  const { daily, rated, rating, missed } = useMemo(
    () => ({
      daily: nextPuzzle('daily'),
      rated: nextPuzzle('rated'),
      rating: ratingOf(now),
      missed: missedPuzzles(now).length,
    }),
    [now, useToday(), useObserved(settings).puzzleRules],
  );
  const text = words.puzzles;
  const tile = (mode: 'daily' | 'rated', puzzle: Puzzle | null, note: string) =>
    puzzle
      ? [{ href: to('puzzles', mode), picture: pictureOf(puzzle), name: text[mode], note }]
      : [];
  return (
    <section class="puzzle-shelf">
      <div class="row section-head">
        <h2>{messages.screens.puzzles}</h2>
        <p class="aside">{text.yourRating(rating)}</p>
      </div>
      <Places
        gallery
        places={[
          ...tile('daily', daily, text.dailyNote[standingOf(now, daily?.id)]),
          ...tile('rated', rated, text.tried(now.tried.length, studyWasm.puzzleFacts().count)),
        ]}
      />
      {missed > 0 && (
        <a class="missed" href={to('puzzles', 'missed')}>
          {text.missed} · {text.missedNote(missed)}
        </a>
      )}
      <details
        open={unfolded === 1}
        onToggle={({ currentTarget }) => setUnfolded(Number(currentTarget.open))}
      >
        <summary>{text.themesAndRules}</summary>
        {unfolded === 1 && <ThemesAndRules />}
      </details>
    </section>
  );
}
