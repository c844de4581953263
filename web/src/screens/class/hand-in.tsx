// Work that was done at home comes back as the pupil's file. Only its report goes to the server, and
// nothing of it is brought into the teacher's own documents.
import { useRef, useState } from 'preact/hooks';
import { readBundle } from '../../data/documents/bundle';
import {
  type Pupil,
  type Report,
  sendReport,
  shownName,
  type TeachersClass,
} from '../../data/school/class-api';
import { enrolmentIn, isDone, reportOf } from '../../data/school/report';
import { faultText } from '../../game/remote/use-request';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FileButton, Select } from '../../ui/fields';
import type { Teaching } from './use-class';

interface Outcome {
  said: string;
  isFault?: boolean;
  /** It is set for a file that does not say whose it is. */
  unclaimed?: Report;
}

async function handIn(taught: TeachersClass, pupil: Pupil, report: Report): Promise<Outcome> {
  const answer = await sendReport(taught.id, report, pupil.id);
  if (answer.kind !== 'done') return { said: faultText(answer), isFault: true };
  const done = Object.values(report.work).filter(isDone).length;
  return { said: words.teacher.files.taken(shownName(pupil), done, taught.work.length) };
}

async function takeFile(taught: TeachersClass, file: File): Promise<Outcome> {
  const text = words.teacher.files;
  const read = await readBundle(file).catch(() => words.open.unreadable);
  if (read === words.transfer.faults.foreign) return { said: text.foreign, isFault: true };
  if (typeof read === 'string') return { said: text.refused(read), isFault: true };
  const enrolment = enrolmentIn(read.documents);
  const report = reportOf(taught.work, read.documents);
  if (!enrolment) return { said: text.unsigned, unclaimed: report };
  const pupil = taught.pupils.find(({ id }) => id === enrolment.pupil.id);
  if (!pupil)
    return { said: text.stranger(enrolment.pupil.name, enrolment.class.name), isFault: true };
  const outcome = await handIn(taught, pupil, report);
  const [damage] = read.leftOut;
  return damage && !outcome.isFault
    ? {
        said: `${outcome.said} ${words.transfer.leftOut(read.leftOut.length, damage)}`,
        isFault: true,
      }
    : outcome;
}

/** No pupil is chosen beforehand, as a report cannot be taken back. */
function Claim({ pupils, onClaim }: { pupils: Pupil[]; onClaim: (pupil: Pupil) => void }) {
  const text = words.teacher.files;
  const [id, setId] = useState('');
  const pupil = pupils.find((one) => one.id === id);
  return (
    <>
      <Select
        label={text.whose}
        options={[['', text.whose], ...pupils.map((one) => [one.id, shownName(one)] as const)]}
        value={id}
        onChange={setId}
      />
      {pupil && <Button label={text.countFor(shownName(pupil))} onClick={() => onClaim(pupil)} />}
    </>
  );
}

export function HandIn({ taught, refresh, onClose }: Teaching & { onClose: () => void }) {
  const text = words.teacher.files;
  const [outcomes, setOutcomes] = useState<ReadonlyMap<File, Outcome>>(new Map());
  // One file at a time, as each may be large.
  const queue = useRef(Promise.resolve());

  function settle(file: File, take: () => Promise<Outcome>) {
    const note = (outcome: Outcome) => setOutcomes((old) => new Map(old).set(file, outcome));
    note({ said: text.reading });
    queue.current = queue.current.then(take).then(note).then(refresh);
  }

  return (
    <Dialog title={words.teacher.handIn} onClose={onClose}>
      <p>{text.lead}</p>
      <div class="column handed-in" aria-live="polite">
        {[...outcomes].map(([file, { said, isFault, unclaimed }], index) => (
          <div key={index} class="column">
            <bdi class="aside">{file.name}</bdi>
            <p class={isFault ? 'fault' : undefined}>{said}</p>
            {unclaimed && (
              <Claim
                pupils={taught.pupils}
                onClaim={(pupil) => settle(file, () => handIn(taught, pupil, unclaimed))}
              />
            )}
          </div>
        ))}
      </div>
      <div class="actions">
        <FileButton
          label={text.choose}
          several
          onFile={(file) => settle(file, () => takeFile(taught, file))}
        />
        <Button label={words.close} look="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
