// Sheets of puzzles, and their answers on pages of their own.
import { lineUntil } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { words } from '../../messages/study';
import type { Puzzle } from '../../terms';
import { InkBoard } from './ink-board';
import { inPages, Sheet } from './printing';
import { PUZZLES_A_PAGE, type PuzzleSet, puzzlesOf } from './puzzle-set';

const ANSWERS_A_PAGE = 12;

const boardOf = ({ solution }: Puzzle, turns: number) => studyWasm.view(lineUntil(solution, turns));

/** A line may not break at a turn's hyphens, or the turn would read as two. */
const withWholeTurns = (text: string) =>
  text.split(/(\S*[a-i]\d-\S+)/).map((part, index) =>
    index % 2 ? (
      <span key={index} class="unbroken">
        {part}
      </span>
    ) : (
      part
    ),
  );

function Answer({ puzzle, number }: { puzzle: Puzzle; number: number }) {
  const [first, ...rest] = puzzle.solution.turns;
  return (
    <figure>
      <InkBoard
        rules="traditional"
        stones={boardOf(puzzle, 0).board}
        steps={boardOf(puzzle, 1).latest}
      />
      <figcaption>
        <b>{number}.</b> <span class="turn">{first}</span>
        {rest.length > 0 && <small>{withWholeTurns(`(${rest.join(', ')})`)}</small>}
      </figcaption>
    </figure>
  );
}

export function PuzzleSheets({ set, withAnswers }: { set: PuzzleSet; withAnswers: boolean }) {
  const text = words.paper.puzzles;
  const numbered = puzzlesOf(set).map((puzzle, index) => ({ puzzle, number: index + 1 }));
  const name = [
    set.theme ? words.themes[set.theme].name : text.anyTheme,
    text.difficulties[set.difficulty],
    text.setNumber(set.number),
  ].join(' · ');
  const head = (title: string) => (
    <header>
      <h1>{title}</h1>
      <p>{name}</p>
    </header>
  );
  return (
    <>
      {inPages(numbered, PUZZLES_A_PAGE).map((page, index) => (
        <Sheet key={index} class="puzzle-sheet">
          {head(text.title)}
          <p class="to-fill">{text.pupil}</p>
          <p>{withWholeTurns(text.task)}</p>
          <div class="abreast">
            {page.map(({ puzzle, number }) => (
              <figure key={number}>
                <InkBoard rules="traditional" stones={boardOf(puzzle, 0).board} />
                <figcaption class="to-fill">
                  <b>{number}.</b>
                </figcaption>
              </figure>
            ))}
          </div>
        </Sheet>
      ))}
      {inPages(withAnswers ? numbered : [], ANSWERS_A_PAGE).map((page, index) => (
        <Sheet key={index} class="answer-sheet">
          {head(text.answers)}
          <p>{text.key}</p>
          <div class="abreast">
            {page.map((answer) => (
              <Answer key={answer.number} {...answer} />
            ))}
          </div>
        </Sheet>
      ))}
    </>
  );
}
