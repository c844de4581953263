import { useMemo } from 'preact/hooks';
import { OpeningView } from '../course/opening-view';
import { messages } from '../messages';
import { words } from '../messages/study';
import { progress } from '../storage/progress';
import type { Tools } from '../study/tools';
import { Icon } from '../ui/icon';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { Badge } from '../widgets/badge';
import { StudyIcon } from '../widgets/icons';
import { Places } from '../widgets/places';
import { LessonView } from './lesson-view';
import { basicsOf, COURSE, isOpening, titleOf } from './syllabus';

function Chapters({ names }: { names: string[] }) {
  const done = useObserved(progress).lessons;
  return (
    <Places
      places={names.map((name, index) => ({
        href: `#/lessons/${name}`,
        badge: <Badge number={index + 1} done={done.includes(name) && words.lessons.done} />,
        name: titleOf(name),
      }))}
    />
  );
}

export function LessonsScreen(tools: Tools) {
  const [, name = '', number] = useObserved(route);
  const lessons = useMemo(() => tools.studyWasm.lessons(), [tools.studyWasm]);
  const place = lessons.findIndex((lesson) => lesson.name === name);
  const lesson = lessons[place];
  const key = `${name}/${number}`;
  if (lesson) return <LessonView key={key} {...tools} lesson={lesson} place={place} />;
  if (isOpening(name)) return <OpeningView key={key} {...tools} name={name} />;
  return (
    <main class="page lessons">
      <h1 tabIndex={-1}>{messages.sections.learn}</h1>
      <Places
        places={[
          {
            href: '#/guide',
            badge: <StudyIcon name="book" />,
            name: messages.guide.title,
            note: words.course.guide,
          },
          {
            href: '#/practise',
            badge: <Icon name="stones" />,
            name: messages.screens.practise,
            note: words.practice.note,
          },
        ]}
      />
      <h2>{messages.screens.lessons}</h2>
      <p class="aside">{words.lessons.lead}</p>
      <Chapters names={basicsOf(tools.studyWasm)} />
      <h2>{words.course.title}</h2>
      <p class="aside">{words.course.lead}</p>
      <Chapters names={COURSE} />
    </main>
  );
}
