// What a board or a chapter is called, and the field in which one is named.
import { type Chapter, type Contents, MAX_TITLE_LENGTH } from '../../data/documents/collections';
import { type Board, playerOf } from '../../data/documents/study-board';
import { splitComment } from '../../data/shapes';
import { words } from '../../messages/study';
import { SIDES } from '../../terms';

const TITLE_CHARACTERS = 32;

/** Cut after a whole word, if there is one. */
function shortened(text: string): string {
  const characters = [...text.trim()];
  if (characters.length <= TITLE_CHARACTERS) return text.trim();
  const start = characters.slice(0, TITLE_CHARACTERS).join('');
  return `${start.replace(/\s+\S*$/, '')}…`;
}

function playersOf(board: Board): string | undefined {
  const names = SIDES.map((side) => playerOf(board, side));
  return names.some(Boolean)
    ? SIDES.map((side, i) => shortened(names[i] ?? '') || words.sides[side]).join(' – ')
    : undefined;
}

/** What its comments say, apart from what they draw. */
export const wordsOn = ({ remarks }: Board) =>
  Object.values(remarks)
    .map(({ comment }) => splitComment(comment).text)
    .filter((text) => text.trim());

export const titleOfBoard = (board: Board) =>
  playersOf(board) ??
  (shortened(wordsOn(board)[0] ?? board.main.turns.join(' ')) || words.boards.position);

/** Never its turns or comments, which may be an exercise's answer. */
export const nameOfChapter = ({ chapters }: Contents, chapter: Chapter) =>
  chapter.name ||
  (playersOf(chapter.board) ?? words.chapter.numbered(chapters.indexOf(chapter) + 1));

interface Props {
  label: string;
  value: string;
  required?: boolean;
  onChange: (value: string) => void;
}

export const TitleField = ({ label, value, required, onChange }: Props) => (
  <label class="stacked">
    {label}
    <input
      value={value}
      required={required}
      maxLength={MAX_TITLE_LENGTH}
      dir="auto"
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  </label>
);
