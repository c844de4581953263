import { useState } from 'preact/hooks';
import { today } from '../../base/day';
import { to } from '../../data/routes';
import { type NewWork, shownName, type Work } from '../../data/school/class-api';
import { stepsNamed, titleOf } from '../../game/path/syllabus';
import { useRequest } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { MAX_SET_WORK } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { download } from '../../ui/download';
import { FaultLine } from '../../ui/fault-line';
import { fileStem } from '../../ui/file-stem';
import { titleOfWork } from '../pupil/work';
import { Grid } from './grid';
import { csvOf } from './grid-csv';
import { HandIn } from './hand-in';
import { Question } from './questions';
import { SetWork, USUAL_PUZZLES } from './set-work';
import { commonestMistake, whoFinished } from './tallies';
import { StartTournament } from './tournament';
import type { Teaching } from './use-class';

function CommonestMistake({ taught, act }: Teaching) {
  const text = words.teacher;
  const { send, fault } = useRequest({ full: text.muchWork(MAX_SET_WORK) });
  const mistake = commonestMistake(taught.pupils);
  if (!mistake) return taught.work.length > 0 ? <p class="aside">{text.noMistakes}</p> : null;
  const { name, times, pupils, lesson, theme } = mistake;
  const set = (work: NewWork) => () =>
    send(
      () => act({ action: 'set-work', work }),
      () => {},
    );
  const hasLesson = taught.work.some((one) => one.kind === 'path' && one.steps.includes(lesson));
  const hasPuzzles = taught.work.some((one) => one.kind === 'puzzles' && one.theme === theme);
  return (
    <section class="class-advice class-mistake">
      <div>
        <h2 class="aside">{text.classMistake}</h2>
        <p>
          <b>{words.mistakes.weaknesses[name]}</b>
        </p>
        <p class="aside">{text.evidence(times, pupils)}</p>
      </div>
      <div class="actions start">
        {!hasLesson && (
          <Button label={text.setLesson} onClick={set({ kind: 'path', steps: [lesson] })} />
        )}
        {!hasPuzzles && (
          <Button
            label={text.setPuzzles(USUAL_PUZZLES)}
            onClick={set({ kind: 'puzzles', theme, count: USUAL_PUZZLES })}
          />
        )}
        <FaultLine text={fault} />
      </div>
    </section>
  );
}

function WorkDialog({
  taught,
  act,
  work,
  onClose,
}: Teaching & { work: Work; onClose: () => void }) {
  const text = words.teacher;
  const [isRemoving, setRemoving] = useState(false);
  const finished = whoFinished(taught.pupils, work);
  const left = taught.pupils.filter((pupil) => !finished.includes(pupil));
  const steps = work.kind === 'path' ? stepsNamed(work.steps) : [];
  if (isRemoving)
    return (
      <Question
        title={titleOfWork(work)}
        submit={text.withdrawWork}
        isGrave
        ask={() => act({ action: 'remove-work', work: work.id })}
        onClose={onClose}
      >
        <p>{text.withdrawLead}</p>
      </Question>
    );
  return (
    <Dialog title={titleOfWork(work)} onClose={onClose}>
      <p class="aside">{text.setOn(messages.date(new Date(work.set).toJSON()))}</p>
      {steps.length > 1 && <p>{steps.map(titleOf).join(' · ')}</p>}
      <div class="setup class-question sticky-actions">
        <h3 class="strong">{left.length > 0 ? text.stillToDo(left.length) : text.allDone}</h3>
        <ul>
          {left.map((pupil) => (
            <li key={pupil.id} dir="auto">
              {shownName(pupil)}
            </li>
          ))}
        </ul>
        <div class="actions">
          <Button label={text.withdrawWork} onClick={() => setRemoving(true)} />
          <Button label={words.close} look="primary" onClick={onClose} />
        </div>
      </div>
    </Dialog>
  );
}

export function WorkPart(teaching: Teaching) {
  const text = words.teacher;
  const { taught } = teaching;
  const [asked, setAsked] = useState<'work' | 'tournament' | 'files' | Work>();
  const close = () => setAsked(undefined);
  const fileName = `${fileStem(taught.name, today())}.csv`;
  return (
    <>
      <div class="actions start class-actions">
        <Button label={text.setWork} look="primary" onClick={() => setAsked('work')} />
        <Button label={text.startTournament} onClick={() => setAsked('tournament')} />
        {taught.tournament && (
          <ButtonLink label={text.openTournament} href={to('club', taught.tournament)} />
        )}
      </div>
      {taught.work.length === 0 && <p class="aside">{text.noWork}</p>}
      <CommonestMistake {...teaching} />
      <Grid taught={taught} onWork={setAsked} />
      <div class="actions start class-actions">
        <Button label={text.handIn} onClick={() => setAsked('files')} />
        <Button label={text.csv.save} onClick={() => download(fileName, csvOf(taught))} />
      </div>
      {asked === 'work' && <SetWork {...teaching} onClose={close} />}
      {asked === 'tournament' && <StartTournament {...teaching} onClose={close} />}
      {asked === 'files' && <HandIn {...teaching} onClose={close} />}
      {typeof asked === 'object' && <WorkDialog {...teaching} work={asked} onClose={close} />}
    </>
  );
}
