// One line of an opening, which is shown turn by turn until its lesson is done, and then asked for.

import { useState } from 'preact/hooks';
import { lineWith } from '../../core/lines';
import { studyWasm } from '../../core/study';
import { USUAL_START } from '../../data/documents/free-game';
import { progress } from '../../data/documents/progress';
import { linkToPractice } from '../../data/links';
import { to } from '../../data/routes';
import { Exercise } from '../../game/exercise/exercise-view';
import { OPENINGS, type OpeningName } from '../../game/exercise/openings';
import type { Assignment } from '../../game/exercise/use-attempt';
import { messages, words } from '../../messages/study';
import type { Line } from '../../terms';
import { ButtonLink } from '../../ui/button';
import { noteTaskDone, Onward, useTaskIndex } from './tasks';

export function OpeningView({ name }: { name: OpeningName }) {
  const { streak, lines } = OPENINGS[name];
  const chapter = { name, tasks: lines.length };
  const index = useTaskIndex(name, lines.length);
  const [leads] = useState(!progress.value.lessons.includes(name));
  const turns = lines[index] ?? [];
  const viewAfter = (count: number) =>
    studyWasm.view(lineWith(USUAL_START, ...turns.slice(0, count)));
  const end = viewAfter(turns.length);
  const isWon = end.phase === 'over';
  const text = words.course;
  const answer = (line: Line) => turns[line.turns.length] ?? '';
  const assignment: Assignment = {
    start: USUAL_START,
    task: !leads ? text.recall : index === 0 ? text.openings[name].idea : text.otherReply,
    praise: isWon
      ? messages.result.win.allTaken
      : text.ahead(end.board.white.length, end.board.black.length),
    leads: leads ? answer : undefined,
    astray: text.astray,
    mark(line, give) {
      const played = line.turns.length;
      const reply = turns[played];
      if (studyWasm.view(line).position !== viewAfter(played).position)
        give({ mark: 'wrong', points: [] });
      else give({ mark: reply ? 'onward' : 'solved', reply, points: [] });
      return undefined;
    },
    answer,
    onSolved: () => noteTaskDone(chapter, index),
  };
  return (
    <Exercise
      assignment={assignment}
      title={text.openings[name].title}
      detail={() => text.line(index + 1, lines.length)}
      back={{ href: to('learn'), label: words.path.back }}
    >
      {!isWon && <ButtonLink label={text.finish} href={linkToPractice(streak, end.line)} />}
      <Onward chapter={chapter} index={index} />
    </Exercise>
  );
}
