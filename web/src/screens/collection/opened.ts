import type { Chapter, Contents } from '../../data/documents/collections';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { nameOfChapter } from '../analysis/titles';

/** A collection that is being read: one's own, or a published one. */
export interface Opened extends Contents {
  screen: 'collection' | 'shared';
  id: string;
}

export interface ChapterProps {
  opened: Opened;
  chapter: Chapter;
}

export const linkTo = ({ screen, id }: Opened, chapter?: Chapter) => to(screen, id, chapter?.id);

export function headingOf({ opened, chapter }: ChapterProps) {
  const place = words.chapter.place(opened.chapters.indexOf(chapter) + 1, opened.chapters.length);
  return {
    title: nameOfChapter(opened, chapter),
    detail: `${place} · ${words.collection.titled(opened.title)}`,
    back: { href: linkTo(opened), label: words.chapter.contents },
  };
}

/** After the last chapter, the way leads back to the list. */
export function wayOnFrom({ opened, chapter }: ChapterProps) {
  const next = opened.chapters[opened.chapters.indexOf(chapter) + 1];
  return { href: linkTo(opened, next), label: words.chapter[next ? 'next' : 'contents'] };
}
