// The classes on the site. The host sees none of their pupils' names, and can only delete one.
import { useState } from 'preact/hooks';
import { messages } from '../../messages';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { type Act, hostWords, type Overview } from './api';
import { Row } from './row';

export function Classes({ classes, act }: { classes: Overview['classes']; act: Act }) {
  const [doomed, setDoomed] = useState<Overview['classes'][number]>();
  const text = hostWords().classes;
  const close = () => setDoomed(undefined);
  function remove(subject: string) {
    close();
    void act({ action: 'delete', subject });
  }
  return (
    <details>
      <summary>
        {text.title} ({classes.length})
      </summary>
      <ul class="host-rows">
        {classes.map((one) => (
          <Row key={one.subject} name={`${one.name} · ${one.teacher}`} note={text.size(one.pupils)}>
            <Button label={text.delete} onClick={() => setDoomed(one)} />
          </Row>
        ))}
      </ul>
      {doomed && (
        <Dialog title={text.delete} onClose={close}>
          <p>
            <bdi>{doomed.name}</bdi> · {text.size(doomed.pupils)}
          </p>
          <p>{text.deleteNote}</p>
          <div class="actions">
            <Button label={messages.cancel} onClick={close} />
            <Button label={text.confirm} look="primary" onClick={() => remove(doomed.subject)} />
          </div>
        </Dialog>
      )}
    </details>
  );
}
