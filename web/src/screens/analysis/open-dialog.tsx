import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { to } from '../../data/routes';
import { type PlainRules, RulesChoices } from '../../game/widgets/rules-choices';
import { messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { FileButton, NumberField } from '../../ui/fields';
import { openAsCollection, openSource, type Report } from './open-source';
import { VersionDialog } from './version-dialog';

/** What the dialog starts with: something to open at once, a fault to tell of, or neither. */
export interface Brought {
  source?: File | string;
  fault?: string;
}

/** Longer text is opened, but would make the field too slow to show. */
const MAX_SHOWN_TEXT = 100_000;

/** A record may be dropped or pasted anywhere on the screen. */
export function useBroughtRecords(onBring: (brought: Brought) => void) {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const file = data?.files[0];
      const source = file ?? data?.getData('text');
      if (!source || (!file && (event.target as Element).closest?.('input, textarea'))) return;
      event.preventDefault();
      onBring({ source });
    };
    const stop = new AbortController();
    addEventListener('dragover', (event) => event.preventDefault(), stop);
    addEventListener('drop', (event) => take(event, event.dataTransfer), stop);
    addEventListener('paste', (event) => take(event, event.clipboardData), stop);
    return () => stop.abort();
  }, [onBring]);
}

interface Props {
  brought: Brought;
  onBring: (brought: Brought) => void;
  onClose: () => void;
  /** In place of `onClose`, once something is on the board. */
  onOpened?: () => void;
}

export function OpenDialog({ brought, onBring, onClose, onOpened = onClose }: Props) {
  const [typed, setTyped] = useState('');
  const [rules, setRules] = useState<PlainRules>('traditional');
  const [{ fault, games, areSound, opened, collection, versions }, setReport] = useState<Report>(
    {},
  );
  const [number, setNumber] = useState(1);
  const { source } = brought;
  const text = words.open;

  const goOn = (made?: string) => (made ? location.assign(to('collection', made)) : onOpened());
  function follow(report: Report | undefined) {
    if (report && (report.fault || !report.opened)) setReport(report);
    else goOn(report?.collection);
  }
  const tryToOpen = async (given: File | string, chosen?: number) =>
    follow(await openSource(given, rules, chosen));
  const openAll = async (given: File | string) =>
    follow({ games, areSound, ...(await openAsCollection(given, rules)) });
  useLayoutEffect(() => {
    setReport({ fault: brought.fault });
    setNumber(1);
    setTyped(typeof source === 'string' && source.length <= MAX_SHOWN_TEXT ? source : '');
    if (source !== undefined) void tryToOpen(source);
  }, [brought]);

  function onSubmit(event: Event) {
    event.preventDefault();
    if (games && source) void tryToOpen(source, number);
    else onBring({ source: typed || (source ?? '') });
  }
  if (versions)
    return <VersionDialog {...versions} fault={fault} onOpened={goOn} onClose={onClose} />;
  if (opened)
    return (
      <Dialog key="opened" title={text.title} onClose={() => goOn(collection)}>
        <p role="alert">{fault}</p>
        <div class="actions">
          <Button label={messages.dismiss} onClick={() => goOn(collection)} />
        </div>
      </Dialog>
    );
  return (
    <Dialog title={text.title} onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        {games ? (
          <>
            <NumberField
              label={text.which(games)}
              range={[1, games]}
              value={number}
              onChange={setNumber}
            />
            {areSound && source && (
              <Button label={words.adding.openAll(games)} onClick={() => openAll(source)} />
            )}
          </>
        ) : (
          <>
            <label class="stacked">
              {text.field}
              <textarea
                rows={3}
                value={typed}
                spellcheck={false}
                autocapitalize="none"
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            <RulesChoices label={text.rules} value={rules} onChange={setRules} />
            <FileButton label={text.file} onFile={(file) => onBring({ source: file })} />
          </>
        )}
        <p role="alert" class="fault">
          {fault}
        </p>
        <div class="actions">
          <Button label={messages.cancel} onClick={onClose} />
          <button type="submit" class="button primary">
            {text.submit}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
