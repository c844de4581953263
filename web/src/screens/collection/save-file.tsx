import { useState } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import { words } from '../../messages/study';
import { ActionRow } from '../../ui/action-row';
import { download } from '../../ui/download';
import { fileStem } from '../../ui/file-stem';
import { Icon } from '../../ui/icon';

/** `record` may throw the core's refusal. */
export function SaveFile({ title, record }: { title: string; record: () => string }) {
  const [fault, setFault] = useState<string>();
  function save() {
    const text = attempt(record);
    if (text instanceof WasmError) setFault(words.collection.notWritten(words.cause(text.cause)));
    else download(`${fileStem(title) || 'fanorona-collection'}.fgn`, text);
  }
  return (
    <ActionRow
      icon={<Icon name="download" />}
      label={words.collection.saveFile}
      note={fault}
      onClick={save}
    />
  );
}
