import { useState } from 'preact/hooks';
import { type Assignment, Exercise } from '../exercise/exercise-view';
import { messages } from '../messages';
import { words } from '../messages/study';
import { union, updateProgress } from '../storage/progress';
import type { Tools } from '../study/tools';
import { Button } from '../ui/button';
import type { Lesson } from '../wasm/coach-types';

export const textsOf = ({ name }: Lesson) =>
  words.lessons.texts[name as keyof typeof words.lessons.texts];

export function LessonView({
  gameWasm,
  studyWasm,
  lessons,
  place,
}: Tools & { lessons: Lesson[]; place: number }) {
  const [index, setIndex] = useState(0);
  const [lesson, following] = lessons.slice(place);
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
    fault: (taken) => text.wrong(task, taken),
    pointOut: (points) =>
      task.goal === 'strongPoint' ? { destinations: points } : { highlighted: points },
    onSolved: () =>
      isLast && updateProgress((old) => ({ lessons: union(old.lessons, [lesson.name]) })),
  };
  const counted = messages.introduction.progress(index + 1, lesson.tasks.length);
  return (
    <Exercise
      key={index}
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
        <Button label={words.exercise.next} look="primary" onClick={() => setIndex(index + 1)} />
      )}
    </Exercise>
  );
}
