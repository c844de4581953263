// The analysis board, from and to a record.
import { studyWasm } from '../../core/study';
import type { AnnotatedGame } from '../../terms';
import { pathOf } from './notes';
import { boardFor, endingOf, resultOf, type StudyBoard } from './study-board';

export const boardOfRecord = (game: AnnotatedGame): StudyBoard => ({
  ...boardFor(game.line),
  ending: endingOf(game),
  tags: game.tags,
  variations: game.notes.filter((note) => note.endsVariation).map(({ path }) => path.split(' ')),
  remarks: Object.fromEntries(
    game.notes
      .filter(({ mark, comment }) => mark || comment)
      .map(({ path, mark, comment }) => [path, { mark, comment }]),
  ),
});

const row = (...fields: string[]) =>
  `${fields.map((field) => field.replace(/[\t\n]/g, ' ')).join('\t')}\n`;

/** Throws the core's refusal. */
export function recordOfBoard(board: StudyBoard, forEngine = false): string {
  const { main, ending } = board;
  const result = resultOf(board, main.turns);
  const notes = [
    ...board.variations.map((turns) => row(pathOf(turns), '', '')),
    ...Object.entries(board.remarks).map(([path, { mark, comment }]) =>
      // A record wraps its lines, so it needs an empty one to keep a writer's own break.
      row(path, mark, comment.replaceAll('\n', '\r\r')),
    ),
    // A record has one result, its main line's. That of a line that gave way becomes a comment.
    ending && result === '*' ? row(ending.path, '', ending.result) : '',
  ];
  const tags = board.tags.map(({ name, value }) => row(name, value));
  return studyWasm.writeAnnotated(main, result, tags.join(''), notes.join(''), forEngine);
}
