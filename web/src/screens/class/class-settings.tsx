import { useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Check } from '../../ui/fields';
import { Naming, Question } from './questions';
import type { Teaching } from './use-class';

function Deleting({ taught, act, onClose }: Teaching & { onClose: () => void }) {
  const text = words.teacher;
  const [isSure, setSure] = useState(false);
  return (
    <Question
      title={text.deleteTitle(taught.name)}
      submit={text.deleteIt}
      isGrave
      objection={!isSure && text.tickFirst}
      ask={() => act({ action: 'delete' })}
      onDone={() => location.replace(to('you', 'class'))}
      onClose={onClose}
    >
      <p>{text.deleteLead}</p>
      <Check label={words.devices.sure} checked={isSure} onChange={setSure} />
    </Question>
  );
}

export function ClassSettings(teaching: Teaching) {
  const text = words.teacher;
  const [asked, setAsked] = useState<'rename' | 'delete'>();
  const close = () => setAsked(undefined);
  return (
    <div class="actions start class-settings">
      <Button label={text.renameClass} look="quiet" onClick={() => setAsked('rename')} />
      <Button label={text.deleteClass} look="quiet" onClick={() => setAsked('delete')} />
      {asked === 'rename' && (
        <Naming
          title={text.renameClass}
          label={text.className}
          initial={teaching.taught.name}
          submit={text.rename}
          ask={(name) => teaching.act({ action: 'rename', name })}
          onClose={close}
        />
      )}
      {asked === 'delete' && <Deleting {...teaching} onClose={close} />}
    </div>
  );
}
