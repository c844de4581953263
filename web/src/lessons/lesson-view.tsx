import { Exercise } from '../exercise/exercise-view';
import type { Assignment } from '../exercise/use-attempt';
import { messages } from '../messages';
import { words } from '../messages/study';
import type { Tools } from '../study/tools';
import type { Lesson } from '../wasm/coach-types';
import type { LessonName } from './syllabus';
import { noteTaskDone, Onward, useTaskIndex } from './tasks';

interface Props extends Tools {
  lesson: Lesson;
  /** Among the core's lessons. */
  place: number;
}

export function LessonView({ gameWasm, studyWasm, lesson, place }: Props) {
  const chapter = { name: lesson.name, tasks: lesson.tasks.length };
  const index = useTaskIndex(chapter);
  const task = lesson.tasks[index];
  if (!task) return null;
  const text = words.lessons;
  const { title, tasks } = text.texts[lesson.name as LessonName];
  const [asked = '', praise = ''] = tasks[index] ?? [];
  const assignment: Assignment = {
    start: { rules: 'house', start: task.start, turns: [] },
    task: asked,
    praise,
    mark: ({ turns }, answer) => void answer(studyWasm.markTask(place, index, turns)),
    answer: ({ turns }) => studyWasm.taskAnswer(place, index, turns),
    invites:
      lesson.name === 'compulsory' && index === 0
        ? { refusal: 'mustCapture', answer: text.refused }
        : undefined,
    pointOut: (points) =>
      task.goal === 'strongPoint' ? { destinations: points } : { highlighted: points },
    onSolved: () => noteTaskDone(chapter, index),
  };
  const counted = messages.introduction.progress(index + 1, lesson.tasks.length);
  return (
    <Exercise
      gameWasm={gameWasm}
      studyWasm={studyWasm}
      assignment={assignment}
      title={title}
      detail={(view) => (lesson.name === 'lead' ? `${counted} · ${words.clock(view)}` : counted)}
      back={{ href: '#/lessons', label: text.all }}
    >
      <Onward studyWasm={studyWasm} chapter={chapter} index={index} />
    </Exercise>
  );
}
