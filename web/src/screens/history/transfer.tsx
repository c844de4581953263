import { useState } from 'preact/hooks';
import { today } from '../../base/day';
import {
  importDocuments,
  ownDocuments,
  readBundle,
  writeBundle,
} from '../../data/documents/bundle';
import { isWaiting } from '../../data/documents/runs';
import { enrolments, ownEnrolment } from '../../data/documents/schoolwork';
import { account, isPupil } from '../../data/player/account';
import { enrolmentIn, showsProgress } from '../../data/school/report';
import { IS_CLASSROOM } from '../../data/server/classroom';
import { HAS_SERVER } from '../../data/server/online-api';
import type { Document } from '../../data/store/document';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/fields';
import { fileStem } from '../../ui/file-stem';

const isOrdinaryPlayer = () => account.value !== undefined && !isPupil();

/** Why a file must not be mixed with this owner's work, if it must not. */
function mismatchOf(documents: Document[], mustBeOwn: boolean): string | undefined {
  const own = isPupil() ? account.value?.id : ownEnrolment()?.pupil.id;
  const brought = enrolmentIn(documents)?.pupil;
  if (!brought) return mustBeOwn ? words.pupil.nobodysFile : undefined;
  if (own === brought.id) return undefined;
  if (IS_CLASSROOM && !isPupil()) return words.pupil.pupilsFile(brought.name);
  // At home, what a parent or a sister has done would be handed in as the pupil's.
  if (!HAS_SERVER && (own || showsProgress(ownDocuments())))
    return words.pupil.needsOwnPlayer(brought.name);
  return own && words.pupil.othersFile(brought.name);
}

/** A pupil's work from home `mustBeOwn`, which the file itself has to say. */
export async function importFile(file: File, mustBeOwn = false) {
  const text = words.transfer;
  const read = await readBundle(file);
  if (typeof read === 'string') return { said: text.notImported(read), isFault: true };
  const { leftOut } = read;
  // A former pupil's games and progress are theirs to keep, but they put no other player in the class.
  const documents = read.documents.filter(
    ({ kind }) => kind !== enrolments.kind.name || !isOrdinaryPlayer(),
  );
  const mismatch = mismatchOf(read.documents, mustBeOwn);
  if (mismatch) return { said: text.notImported(mismatch), isFault: true };
  const { counts, isStored } = await importDocuments(documents);
  const added = counts.map(([kind, count]) => text.kinds[kind]?.(count));
  const waits = documents.some(isWaiting);
  const sentences = [
    added.length > 0 ? text.broughtIn(added.join(', ')) : !waits && text.nothingNew,
    !mustBeOwn && enrolmentIn(documents) && words.pupil.imported,
    waits && text.runWaits,
    leftOut[0] && text.leftOut(leftOut.length, leftOut[0]),
    !isStored && text.notStored,
  ];
  return { said: sentences.filter(Boolean).join(' '), isFault: leftOut.length > 0 || !isStored };
}

/** A pupil's file bears their name, as a class's files meet on one memory stick. */
export async function exportAll(): Promise<void> {
  const whose = ownEnrolment()?.pupil.name ?? '';
  download(`${fileStem('fanorona', whose, today())}.json`, await writeBundle());
}

/** Exports and imports all of the player's work, and says what came in. */
export function Transfer() {
  const [news, setNews] = useState<{ said: string; isFault: boolean }>();
  return (
    <>
      <div class="actions transfer">
        <Button label={words.transfer.export} onClick={exportAll} />
        <FileButton
          label={words.transfer.import}
          onFile={(file) => importFile(file).then(setNews)}
        />
      </div>
      <p role="status" class={news?.isFault ? 'news fault' : 'news'}>
        {news?.said}
      </p>
    </>
  );
}
