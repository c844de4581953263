import { useState } from 'preact/hooks';
import { Exercise } from '../exercise/exercise-view';
import type { Assignment } from '../exercise/use-attempt';
import { messages } from '../messages';
import { words } from '../messages/study';
import { progress, union, updateProgress } from '../storage/progress';
import type { Tools } from '../study/tools';
import { Button } from '../ui/button';
import type { Lesson } from '../wasm/coach-types';

export const textsOf = ({ name }: Lesson) =>
  words.lessons.texts[name as keyof typeof words.lessons.texts];

/** The task that the address numbers, or else the first that is not done. */
function taskToOpen({ name, tasks }: Lesson, number: number): number {
  const done = progress.value.begun?.[name] ?? 0;
  return [number - 1, done].find((index) => tasks[index]) ?? 0;
}

function noteTaskDone({ name, tasks }: Lesson, index: number): void {
  updateProgress(({ lessons, begun: { [name]: _, ...others } = {} }) =>
    index === tasks.length - 1
      ? { lessons: union(lessons, [name]), begun: others }
      : { begun: { ...others, [name]: index + 1 } },
  );
}

interface Props extends Tools {
  lessons: Lesson[];
  place: number;
  /** Of the task, counted from 1, if the address has one. */
  number: number;
}

export function LessonView({ gameWasm, studyWasm, lessons, place, number }: Props) {
  const [lesson, following] = lessons.slice(place);
  const [index] = useState(() => (lesson ? taskToOpen(lesson, number) : 0));
  const task = lesson?.tasks[index];
  if (!lesson || !task) return null;
  const text = words.lessons;
  const isLast = index === lesson.tasks.length - 1;
  const [asked = '', praise = ''] = textsOf(lesson).tasks[index] ?? [];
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
    onSolved: () => noteTaskDone(lesson, index),
  };
  const counted = messages.introduction.progress(index + 1, lesson.tasks.length);
  return (
    <Exercise
      gameWasm={gameWasm}
      studyWasm={studyWasm}
      assignment={assignment}
      title={textsOf(lesson).title}
      detail={(view) => (lesson.name === 'lead' ? `${counted} · ${words.clock(view)}` : counted)}
      back={{ href: '#/lessons', label: text.all }}
    >
      {isLast ? (
        <a class="button primary" href={following ? `#/lessons/${following.name}` : '#/puzzles'}>
          {following ? text.nextLesson : text.toPuzzles}
        </a>
      ) : (
        <Button
          label={words.exercise.next}
          look="primary"
          onClick={() => location.replace(`#/lessons/${lesson.name}/${index + 2}`)}
        />
      )}
    </Exercise>
  );
}
