import { useState } from 'preact/hooks';
import {
  changeHeading,
  chapterKey,
  isExercise,
  moveChapter,
  tidyTitle,
} from '../../data/documents/collections';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { SIDES } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choices } from '../../ui/fields';
import { IconButton } from '../../ui/icon';
import { TitleField } from '../analysis/titles';
import type { ChapterProps } from './opened';

interface Props extends ChapterProps {
  onRemove: () => void;
  onClose: () => void;
}

/** Each choice is kept as it is made. */
export function ChapterDialog({ opened, chapter, onRemove, onClose }: Props) {
  const [name, setName] = useState(chapter.name);
  const key = chapterKey(opened.id, chapter.id);
  const { solver, reversed } = chapter;
  const [place, count] = [opened.chapters.indexOf(chapter), opened.chapters.length];
  const text = words.chapter;
  function rename(typed: string) {
    setName(typed);
    changeHeading(key, 'name', tidyTitle(typed));
  }
  return (
    <Dialog title={text.numbered(place + 1)} onClose={onClose}>
      <TitleField label={text.name} value={name} onChange={rename} />
      <Choices
        label={text.solver}
        options={[null, ...SIDES]}
        nameOf={(side) => (side ? words.sides[side] : text.nobody)}
        value={solver}
        note={solver ? (isExercise(chapter) ? text.solverNote : text.noAnswer(solver)) : undefined}
        onChange={(side) => {
          changeHeading(key, 'solver', side);
          if (side) changeHeading(key, 'reversed', side === 'black');
        }}
      />
      {!solver && (
        <Choices
          label={text.side}
          options={[false, true]}
          nameOf={(isBlack) => words.sides[isBlack ? 'black' : 'white']}
          value={reversed}
          onChange={(isBlack) => changeHeading(key, 'reversed', isBlack)}
        />
      )}
      {count > 1 && (
        <div class="row chapter-place">
          <IconButton
            icon="up"
            label={text.earlier}
            unavailable={place === 0}
            onClick={() => moveChapter(opened.id, chapter.id, place - 1)}
          />
          <p role="status">{text.place(place + 1, count)}</p>
          <IconButton
            icon="down"
            label={text.later}
            unavailable={place === count - 1}
            onClick={() => moveChapter(opened.id, chapter.id, place + 1)}
          />
        </div>
      )}
      <div class="menu">
        <ButtonLink label={text.edit} href={to('analyse', 'game', key)} />
        <Button label={text.remove} look="danger" onClick={onRemove} />
      </div>
      <Button label={words.close} look="primary" onClick={onClose} />
    </Dialog>
  );
}
