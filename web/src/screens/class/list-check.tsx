import { useState } from 'preact/hooks';
import { tidyName } from '../../data/names';
import { to } from '../../data/routes';
import { shownName } from '../../data/school/class-api';
import type { ListEntry } from '../../data/school/class-list';
import { matchWithClass } from '../../data/school/class-list-match';
import { useRequest } from '../../game/remote/use-request';
import { words } from '../../messages/study';
import { MAX_NAME_BYTES, MAX_PUPILS } from '../../terms';
import { Button } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import { ListStep } from './list-step';
import { faultInName } from './questions';
import type { Teaching } from './use-class';

interface Line extends ListEntry {
  isKnown: boolean;
  isTaken: boolean;
}

/** Ticks the names that are pupils, and are not in the class yet. */
function compared(entries: ListEntry[], pupils: string[]) {
  const listed = entries.filter(({ omission }) => !omission);
  const { known, absent } = matchWithClass(
    listed.map(({ name }) => name),
    pupils,
  );
  const lines = entries.map((entry): Line => {
    const isKnown = known.has(listed.indexOf(entry));
    return { ...entry, isKnown, isTaken: !isKnown && !entry.omission };
  });
  return { lines, absent };
}

interface LineProps {
  line: Line;
  hasNamesake: boolean;
  onChange: (change: Partial<Line>) => void;
}

function ListLine({
  line: { line, name, omission, doubt, isKnown, isTaken },
  hasNamesake,
  onChange,
}: LineProps) {
  const text = words.classList;
  const fault = isTaken ? faultInName(tidyName(name)) : undefined;
  const remark = isTaken ? (hasNamesake ? 'namesake' : doubt) : isKnown ? 'known' : omission;
  return (
    <li class={isTaken ? 'check' : 'check left-out'}>
      <input
        type="checkbox"
        aria-label={text.take(name)}
        checked={isTaken}
        onChange={({ currentTarget }) => onChange({ isTaken: currentTarget.checked })}
      />
      <input
        type="text"
        aria-label={text.nameOn(line)}
        aria-invalid={fault !== undefined}
        value={name}
        maxLength={MAX_NAME_BYTES}
        autocomplete="off"
        spellcheck={false}
        dir="auto"
        onInput={({ currentTarget }) => onChange({ name: currentTarget.value, doubt: undefined })}
      />
      {(fault || remark) && (
        <p class={fault ? 'aside fault' : isTaken ? 'aside doubt' : 'aside'}>
          {text.atLine(line, fault ?? (remark ? text.remarks[remark] : ''))}
        </p>
      )}
    </li>
  );
}

interface Props extends Teaching {
  entries: ListEntry[];
  onBack: () => void;
  onColumns: (() => void) | undefined;
}

export function ListCheck({ taught, act, entries, onBack, onColumns }: Props) {
  const text = words.classList;
  // The class as it was: if the answer to adding is lost, the same request must go again.
  const [pupils] = useState(taught.pupils);
  const [{ lines, absent }, setCompared] = useState(() => compared(entries, pupils.map(shownName)));
  const { send, isBusy, fault } = useRequest({ full: text.tooMany(MAX_PUPILS) });
  const taken = lines.filter(({ isTaken }) => isTaken);
  const names = taken.map(({ name }) => tidyName(name));
  const everyone = [...pupils.map(({ name }) => name), ...names];
  const isShared = (name: string) => everyone.indexOf(name) !== everyone.lastIndexOf(name);
  const faulty = taken.find(({ name }) => faultInName(tidyName(name)));
  const objection =
    everyone.length > MAX_PUPILS
      ? text.tooMany(MAX_PUPILS)
      : faulty && text.atLine(faulty.line, faultInName(tidyName(faulty.name)) ?? '');
  const knownCount = lines.filter(({ isKnown, isTaken }) => isKnown && !isTaken).length;
  const pupilsPart = to('you', 'class', taught.id, 'pupils');

  function add() {
    void send(
      () => act({ action: 'add', names }),
      () => location.replace(pupilsPart),
    );
  }

  const change = (line: Line) => (part: Partial<Line>) =>
    setCompared({ absent, lines: lines.map((one) => (one === line ? { ...one, ...part } : one)) });

  return (
    <ListStep title={text.check} lead={text.checkLead}>
      <p role="status" class="strong">
        {text.tally(taken.length, knownCount, lines.length - taken.length - knownCount)}
      </p>
      {absent.length > 0 && knownCount > 0 && <p class="aside">{text.absent(absent.join(', '))}</p>}
      {onColumns && (
        <button type="button" class="link" onClick={onColumns}>
          {text.otherColumns}
        </button>
      )}
      <ul class="list-lines">
        {lines.map((line, index) => (
          <ListLine
            key={index}
            line={line}
            hasNamesake={isShared(tidyName(line.name))}
            onChange={change(line)}
          />
        ))}
      </ul>
      <div class="actions">
        <FaultLine text={objection ?? fault} />
        <Button label={text.back} onClick={onBack} />
        <button
          type="button"
          class="button primary"
          disabled={names.length === 0 || objection !== undefined}
          aria-busy={isBusy}
          onClick={add}
        >
          {text.add(names.length)}
        </button>
      </div>
    </ListStep>
  );
}
