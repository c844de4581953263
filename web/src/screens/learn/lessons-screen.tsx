import { useMemo } from 'preact/hooks';
import { studyWasm } from '../../core/study';
import { useRoute } from '../../data/route';
import { isOpening } from '../../game/path/syllabus';
import { words } from '../../messages/study';
import { LessonView } from '../lessons/lesson-view';
import { OpeningView } from '../lessons/opening-view';
import { Learn } from './learn-screen';

export function LessonsScreen() {
  const [, name = '', number] = useRoute();
  const lessons = useMemo(() => studyWasm.lessons(), []);
  const place = lessons.findIndex((lesson) => lesson.name === name);
  const lesson = lessons[place];
  const key = `${name}/${number}`;
  if (lesson) return <LessonView key={key} lesson={lesson} place={place} />;
  if (isOpening(name)) return <OpeningView key={key} name={name} />;
  return <Learn fault={words.path.unknown} />;
}
