import { useEffect, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { classCards } from '../../data/documents/class-cards';
import { account } from '../../data/player/account';
import { type ClassList, listClasses } from '../../data/player/teaching';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { makeClass } from '../../data/school/class-api';
import { IS_CLASSROOM } from '../../data/server/classroom';
import { HAS_SERVER, isWord } from '../../data/server/online-api';
import { NameDialog } from '../../game/player/name-dialog';
import { faultText } from '../../game/remote/use-request';
import { messages, words } from '../../messages/study';
import { MAX_CLASSES, TEACHER_ID } from '../../terms';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { Places } from '../../ui/places';
import { StudyIcon } from '../../ui/study-icons';
import { usePolled } from '../../ui/use-polled';
import { ClassroomLinks } from '../projector/classroom-links';
import { WayToClass } from '../pupil/way-to-class';
import { ClassFrame, Nothing } from './class-frame';
import { ClassPage } from './class-page';
import { Naming } from './questions';
import { useRequestNames } from './use-request-names';

const POLL_MS = 15_000;

function Classes() {
  const text = words.teacher;
  const answer = usePolled(listClasses, POLL_MS);
  const named = useRequestNames();
  const [isNaming, setNaming] = useState(false);
  const [listed, setListed] = useState<ClassList>();
  useEffect(() => void (answer?.kind === 'done' && setListed(answer.value)), [answer]);
  if (!listed)
    return (
      <Nothing
        text={answer && answer.kind !== 'done' ? faultText(answer) : messages.hall.loading}
      />
    );
  if (!listed.mayTeach) return <Nothing text={text.onlyTeacher} />;
  const make = <Button label={text.newClass} look="primary" onClick={() => setNaming(true)} />;
  return (
    <>
      {listed.classes.length === 0 ? (
        <Nothing text={text.noClasses}>{make}</Nothing>
      ) : (
        <>
          <Places
            places={listed.classes.map(({ id, name }) => ({
              href: to('you', 'class', id),
              badge: <StudyIcon name="people" />,
              name,
            }))}
          />
          <div class="actions start">{make}</div>
        </>
      )}
      <ClassroomLinks />
      {isNaming && (
        <Naming
          title={text.newClass}
          label={text.className}
          initial=""
          submit={text.makeClass}
          refusals={{ full: text.manyClasses(MAX_CLASSES) }}
          ask={(name) => named(name, (request) => makeClass(name, request))}
          onDone={({ id }) => location.assign(to('you', 'class', id, 'list'))}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}

function Unnamed() {
  const [isNaming, setNaming] = useState(false);
  const close = () => setNaming(false);
  if (!HAS_SERVER) return <Nothing text={words.teacher.needsServer} />;
  if (IS_CLASSROOM)
    return (
      <Nothing text={words.teacher.onlyTeacher}>
        <WayToClass />
      </Nothing>
    );
  if (account.value?.lost)
    return (
      <Nothing text={words.teacher.notKnown}>
        <a href={to('you', 'player')}>{words.you.player}</a>
      </Nothing>
    );
  return (
    <Nothing text={words.teacher.needsName}>
      <Button label={words.family.choose} look="primary" onClick={() => setNaming(true)} />
      {isNaming && <NameDialog onNamed={close} onClose={close} />}
    </Nothing>
  );
}

/** `#/you/class` lists a teacher's classes. After it come a class's id, and a part of its page. */
export function ClassPart() {
  const [, , id] = useRoute();
  const teacher = useObserved(account);
  const key = teacher?.lost ? undefined : teacher?.key;
  if (key && id && isWord(id)) return <ClassPage key={key + id} id={id} />;
  const { classes, classesLead } = words.teacher;
  const back = { href: to('you', 'player'), label: messages.screens.you };
  return (
    <ClassFrame title={classes} detail={classesLead} back={back}>
      {key ? <Classes key={key} /> : <Unnamed />}
    </ClassFrame>
  );
}

/** The way from You to the classes. With `ifUsed`, it shows only to someone who already teaches here. */
export function ClassDoor({ ifUsed = false }) {
  const isTeacher = useObserved(account)?.id === TEACHER_ID;
  const isUsed = useObserved(classCards).size > 0 || isTeacher;
  if (!HAS_SERVER || ((ifUsed || IS_CLASSROOM) && !isUsed)) return null;
  return (
    <section class="tile class-door">
      <ActionRow
        icon={<StudyIcon name="people" />}
        label={isUsed ? words.teacher.classes : words.teacher.teach}
        note={!isUsed && words.teacher.classesLead}
        href={to('you', 'class')}
      />
    </section>
  );
}
