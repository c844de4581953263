import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { messages } from '../messages';
import { words } from '../messages/study';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { attempt, WasmError } from '../wasm/calls';
import { MAX_RECORD_BYTES, type RulesName } from '../wasm/constants';
import type { StudyWasm } from '../wasm/exports';
import { FileButton } from '../widgets/fields';
import { type PlainRules, RulesChoices } from '../widgets/rules-choices';
import { boardFor, replaceBoard } from './study-board';

/** What the dialog starts with: something to open at once, a fault to tell of, or neither. */
export interface Brought {
  source?: File | string;
  fault?: string;
}

/** Longer text is opened, but would make the field too slow to show. */
const MAX_SHOWN_TEXT = 100_000;

const POSITION = /^\s*\w+(\/\w+)+\s+[wb](\s+\d+){0,2}\s*$/i;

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

/** Gives a fault, the number of games to choose from, or nothing once it is on the board. */
async function open(
  studyWasm: StudyWasm,
  source: File | string,
  rules: RulesName,
  number?: number,
) {
  if (typeof source === 'string' && POSITION.test(source)) {
    const view = attempt(() => studyWasm.view({ rules, start: source.trim(), turns: [] }));
    return view instanceof WasmError ? words.cause(view.cause) : replaceBoard(boardFor(view.line));
  }
  const blob = new Blob([source]);
  if (blob.size > MAX_RECORD_BYTES) return words.open.tooLarge(MAX_RECORD_BYTES >> 20);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const game = attempt(() => studyWasm.readGame(bytes, rules, (number ?? 1) - 1));
  if (game instanceof WasmError) return words.cause(game.cause);
  if (game.games > 1 && number === undefined) return game.games;
  if (game.inStreak) return words.open.inStreak;
  return replaceBoard({
    ...boardFor(game.line),
    stated: { result: game.result, names: game.names },
  });
}

interface Props {
  studyWasm: StudyWasm;
  brought: Brought;
  onBring: (brought: Brought) => void;
  onClose: () => void;
}

export function OpenDialog({ studyWasm, brought, onBring, onClose }: Props) {
  const [typed, setTyped] = useState('');
  const [rules, setRules] = useState<PlainRules>('traditional');
  const [{ fault, games }, setReport] = useState<{
    fault?: string | undefined;
    games?: number | undefined;
  }>({});
  const [number, setNumber] = useState(1);
  const { source } = brought;
  const text = words.open;

  async function tryToOpen(opened: File | string, chosen?: number) {
    const outcome = await open(studyWasm, opened, rules, chosen).catch(() => text.unreadable);
    if (outcome === undefined) onClose();
    else if (typeof outcome === 'number') setReport({ games: outcome });
    else setReport({ fault: text.refused(outcome), games: chosen && games });
  }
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
  return (
    <Dialog title={text.title} onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        {games ? (
          <label class="stacked">
            {text.which(games)}
            <input
              type="number"
              required
              min={1}
              max={games}
              value={number}
              onInput={({ currentTarget }) => setNumber(currentTarget.valueAsNumber)}
            />
          </label>
        ) : (
          <>
            <label class="stacked">
              {text.field}
              <textarea
                rows={4}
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
