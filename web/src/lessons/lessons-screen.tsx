import { useMemo } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { progress } from '../storage/progress';
import type { Tools } from '../study/tools';
import { useObserved } from '../ui/observable';
import { route } from '../ui/route';
import { StudyIcon } from '../widgets/icons';
import { Places } from '../widgets/places';
import { LessonView, textsOf } from './lesson-view';

export function LessonsScreen(tools: Tools) {
  const [, name, number] = useObserved(route);
  const done = useObserved(progress).lessons;
  const lessons = useMemo(() => tools.studyWasm.lessons(), [tools.studyWasm]);
  const place = lessons.findIndex((lesson) => lesson.name === name);
  if (place >= 0)
    return (
      <LessonView
        key={`${name}/${number}`}
        {...tools}
        lessons={lessons}
        place={place}
        number={Number(number)}
      />
    );
  return (
    <main class="page lessons">
      <h1 tabIndex={-1}>{messages.screens.lessons}</h1>
      <p class="lead">{words.lessons.lead}</p>
      <Places
        places={lessons.map((lesson, index) => ({
          href: `#/lessons/${lesson.name}`,
          badge: done.includes(lesson.name) ? (
            <span class="badge done">
              <StudyIcon name="tick" />
              <span class="unseen">{words.lessons.done}</span>
            </span>
          ) : (
            <span class="badge">{index + 1}</span>
          ),
          name: textsOf(lesson).title,
        }))}
      />
    </main>
  );
}
