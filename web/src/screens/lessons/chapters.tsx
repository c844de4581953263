import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { Badge } from '../../ui/badge';
import type { Place } from '../../ui/places';
import { titleOf } from './syllabus';

/** The links to these lessons, numbered, with a tick on each that is done. */
export const chaptersOf = (names: string[], done: string[]): Place[] =>
  names.map((name, index) => ({
    href: to('lessons', name),
    badge: <Badge number={index + 1} done={done.includes(name) && words.lessons.done} />,
    name: titleOf(name),
  }));
