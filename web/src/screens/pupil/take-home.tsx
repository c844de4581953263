// Work goes home as an export, is done in the one file, and comes back the same way.
import { useState } from 'preact/hooks';
import { ONE_FILE_NAME } from '../../base/one-file';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { FileButton } from '../../ui/fields';
import { exportAll, importFile } from '../history/transfer';

export function TakeHome({ isAtSchool }: { isAtSchool: boolean }) {
  const text = words.pupil;
  const [news, setNews] = useState<{ said: string; isFault: boolean }>();
  return (
    <section class="column tile take-home">
      <h2>{isAtSchool ? text.homeTitle : text.handInTitle}</h2>
      <p>{isAtSchool ? text.homeLead : text.handInLead}</p>
      <Button label={text.save} look={isAtSchool ? undefined : 'primary'} onClick={exportAll} />
      {isAtSchool && (
        <a class="button" href={ONE_FILE_NAME} download>
          {words.oneFile.download}
        </a>
      )}
      <FileButton
        label={isAtSchool ? text.bringIn : text.bringNew}
        onFile={(file) => importFile(file, true).then(setNews)}
      />
      <p role="status" class={news?.isFault ? 'fault' : undefined}>
        {news?.said}
      </p>
    </section>
  );
}
