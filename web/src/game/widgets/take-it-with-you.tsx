import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ONE_FILE_NAME, type OneFile, oneFile } from '../../base/one-file';
import { keeping } from '../../data/store/keeping';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { download } from '../../ui/download';
import { StudyIcon } from '../../ui/study-icons';
import { InstallButton, needsOneFile } from './install';

function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="column tile take-it">
      <h2 class="row">
        <StudyIcon name="phone" />
        {title}
      </h2>
      {children}
    </section>
  );
}

function PassItOn({ file }: { file: OneFile }) {
  const text = words.oneFile;
  const [isSaved, setSaved] = useState(false);
  async function passOn() {
    const copy = file.copy();
    try {
      await navigator.share({ files: [copy] });
    } catch (error) {
      // That one is the person closing the phone's sheet.
      if (error instanceof DOMException && error.name === 'AbortError') return;
      download(copy.name, copy);
      setSaved(true);
    }
  }
  return (
    <Panel title={text.passTitle}>
      <p>{text.passAbout}</p>
      <Button label={text.pass} onClick={passOn} />
      <p role="status" class="aside">
        {isSaved && text.saved}
      </p>
    </Panel>
  );
}

/** On a site it offers the one file, and installing where that can be done. The file offers itself. */
export function TakeItWithYou() {
  const text = words.oneFile;
  if (oneFile) return <PassItOn file={oneFile} />;
  return (
    <Panel title={messages.takeItWithYou}>
      <p>{text.about}</p>
      {needsOneFile() && <p>{text.onlyWay}</p>}
      <a class="button" href={ONE_FILE_NAME} download={ONE_FILE_NAME}>
        {text.download}
      </a>
      <p class="aside">{text.startsEmpty}</p>
      <InstallButton />
    </Panel>
  );
}

/** What becomes of progress in the one file. The children export and import it. */
export function ProgressInFile({ children }: { children: ComponentChildren }) {
  const text = words.oneFile;
  const kept = keeping();
  return (
    <section class="column tile take-it">
      <h2>{text.progressTitle}</h2>
      <p class={kept === 'kept' ? undefined : 'fault'}>{text.keeping[kept]}</p>
      <p class="aside">{text.moving}</p>
      {children}
    </section>
  );
}
