import { useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { studyWasm } from '../../core/study';
import { progress } from '../../data/documents/progress';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { messages, words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/page';
import { Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { LessonView } from './lesson-view';
import { OpeningView } from './opening-view';
import { chaptersOf, pathPlace } from './path-screen';
import { basicsOf, COURSE, isOpening } from './syllabus';

export function LessonsScreen() {
  const [, name = '', number] = useRoute();
  const done = useObserved(progress).lessons;
  const lessons = useMemo(() => studyWasm.lessons(), []);
  const place = lessons.findIndex((lesson) => lesson.name === name);
  const lesson = lessons[place];
  const key = `${name}/${number}`;
  if (lesson) return <LessonView key={key} lesson={lesson} place={place} />;
  if (isOpening(name)) return <OpeningView key={key} name={name} />;
  return (
    <Page name="lessons" title={messages.screens.learn}>
      <Places
        places={[
          {
            href: to('guide'),
            badge: <StudyIcon name="book" />,
            name: messages.guide.title,
            note: words.course.guide,
          },
          pathPlace(),
          {
            href: to('explore'),
            badge: <StudyIcon name="branch" />,
            name: messages.screens.explore,
            note: words.explorer.note,
          },
          {
            href: to('practise'),
            badge: <Icon name="stones" />,
            name: messages.screens.practise,
            note: words.practice.note,
          },
        ]}
      />
      <h2>{messages.screens.lessons}</h2>
      <p class="aside">{words.lessons.lead}</p>
      <Places places={chaptersOf(basicsOf(), done)} />
      <h2>{words.course.title}</h2>
      <p class="aside">{words.course.lead}</p>
      <Places places={chaptersOf(COURSE, done)} />
    </Page>
  );
}
