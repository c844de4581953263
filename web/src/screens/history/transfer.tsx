import { useState } from 'preact/hooks';
import { today } from '../../base/day';
import { importDocuments, readBundle, writeBundle } from '../../data/documents/bundle';
import { isWaiting } from '../../data/documents/runs';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/fields';

async function importFile(file: File) {
  const text = words.transfer;
  const read = await readBundle(file);
  if (typeof read === 'string') return { said: text.notImported(read), isFault: true };
  const { documents, leftOut } = read;
  const { counts, isStored } = await importDocuments(documents);
  const added = counts.map(([kind, count]) => text.kinds[kind]?.(count));
  const waits = documents.some(isWaiting);
  const sentences = [
    added.length > 0 ? text.broughtIn(added.join(', ')) : !waits && text.nothingNew,
    waits && text.runWaits,
    leftOut[0] && text.leftOut(leftOut.length, leftOut[0]),
    !isStored && text.notStored,
  ];
  return { said: sentences.filter(Boolean).join(' '), isFault: leftOut.length > 0 || !isStored };
}

export const exportAll = async () => download(`fanorona-${today()}.json`, await writeBundle());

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
