import { useEffect } from 'preact/hooks';
import { adviser, studyWasm } from '../../core/study';
import { to } from '../../data/routes';
import { Exercise } from '../../game/exercise/exercise-view';
import type { Assignment } from '../../game/exercise/use-attempt';
import type { LessonName } from '../../game/path/syllabus';
import { messages, words } from '../../messages/study';
import type { Lesson, LessonTask } from '../../terms';
import { noteTaskDone, Onward, useTaskIndex } from './tasks';

interface Props {
  lesson: Lesson;
  /** Among the core's lessons. */
  place: number;
}

/** The first task of each of these asks for a step that the rules refuse. */
const INVITED = { compulsory: 'mustCapture', 'vela-giving': 'mustFeed' } as const;

const invites = (name: string): name is keyof typeof INVITED => Object.hasOwn(INVITED, name);

function judgeOf(
  { place: lesson }: Props,
  { takesTime }: LessonTask,
  index: number,
): Pick<Assignment, 'mark' | 'answer'> {
  if (takesTime)
    return {
      mark: (line, give) => adviser.ask({ kind: 'markTask', line, lesson, index }, give),
      answer: (line) =>
        new Promise((give) => adviser.ask({ kind: 'taskAnswer', line, lesson, index }, give)),
    };
  return {
    mark: ({ turns }, give) => void give(studyWasm.markTask(lesson, index, turns)),
    answer: ({ turns }) => studyWasm.taskAnswer(lesson, index, turns),
  };
}

function TaskView({ task, index, ...props }: Props & { task: LessonTask; index: number }) {
  const { lesson } = props;
  const name = lesson.name as LessonName;
  const chapter = { name, tasks: lesson.tasks.length };
  const text = words.lessons;
  const { title, tasks } = text.texts[name];
  const [asked = '', praise = ''] = tasks[index] ?? [];
  const assignment: Assignment = {
    ...judgeOf(props, task, index),
    start: { rules: task.rules, start: task.start, turns: [] },
    task: asked,
    praise,
    invites:
      invites(name) && index === 0
        ? { refusal: INVITED[name], answer: text.refused[INVITED[name]] }
        : undefined,
    pointOut: (points) =>
      points.length === 0
        ? {}
        : task.goal === 'strongPoint'
          ? { destinations: points }
          : { highlighted: points },
    onSolved: () => noteTaskDone(chapter, index),
  };
  // The worker solves its tables while the learner thinks.
  useEffect(() => void (task.takesTime && assignment.answer(assignment.start)), []);
  const counted = messages.introduction.progress(index + 1, lesson.tasks.length);
  return (
    <Exercise
      assignment={assignment}
      title={title}
      detail={(view) =>
        name === 'lead'
          ? `${counted} · ${words.clock(view)}`
          : task.rules !== 'house'
            ? `${counted} · ${words.rules[task.rules]}`
            : counted
      }
      back={{ href: to('learn'), label: words.path.back }}
    >
      <Onward chapter={chapter} index={index} />
    </Exercise>
  );
}

export function LessonView(props: Props) {
  const { name, tasks } = props.lesson;
  const index = useTaskIndex(name, tasks.length);
  const task = tasks[index];
  return task ? <TaskView {...props} task={task} index={index} /> : null;
}
