// Taking in a class list: it is pasted or chosen, its columns are asked for if they are in doubt, and
// its names are checked before they are added.
import { useMemo, useState } from 'preact/hooks';
import { to } from '../../data/routes';
import {
  entriesOf,
  type ListLayout,
  type ListTable,
  likelyTables,
  tableOf,
} from '../../data/school/class-list';
import {
  type ListFault,
  MAX_LIST_MIB,
  MAX_LIST_ROWS,
  readListFile,
} from '../../data/school/class-list-file';
import { messages, words } from '../../messages/study';
import { Button, ButtonLink } from '../../ui/button';
import { FaultLine } from '../../ui/fault-line';
import { Check, Choices, FileButton } from '../../ui/fields';
import { ListCheck } from './list-check';
import { ListStep } from './list-step';
import { toggled } from './toggled';
import type { Teaching } from './use-class';

function listFaultText(found: ListFault): string {
  const { faults } = words.classList;
  if (found.fault === 'openQuote') return faults.openQuote(found.line);
  if (found.fault === 'tooLarge') return faults.tooLarge(MAX_LIST_MIB);
  return found.fault === 'tooLong' ? faults.tooLong(MAX_LIST_ROWS) : faults[found.fault];
}

interface ColumnsProps {
  table: ListTable;
  initial: ListLayout;
  onChosen: (layout: ListLayout) => void;
  onBack: () => void;
}

function ColumnsQuestion({ table, initial, onChosen, onBack }: ColumnsProps) {
  const text = words.classList;
  const [{ columns, apart }, setLayout] = useState(initial);
  return (
    <ListStep title={text.whichColumns} lead={text.columnsLead}>
      {table.columns.map(({ index, heading, samples }) => (
        <Check
          key={index}
          label={text.column(heading || text.columnNumber(index + 1), samples.join(', '))}
          checked={columns.includes(index)}
          onChange={() => setLayout({ columns: toggled(columns, index), apart })}
        />
      ))}
      {columns.length > 1 && (
        <Choices
          label={text.severalColumns}
          options={[false, true]}
          nameOf={(option) => (option ? text.apart : text.joined)}
          value={apart}
          onChange={(chosen) => setLayout({ columns, apart: chosen })}
        />
      )}
      <div class="actions">
        <Button label={text.back} onClick={onBack} />
        <button
          type="button"
          class="button primary"
          disabled={columns.length === 0}
          onClick={() => onChosen({ columns, apart: apart && columns.length > 1 })}
        >
          {text.goOn}
        </button>
      </div>
    </ListStep>
  );
}

function TableSteps({
  table,
  onBack,
  ...teaching
}: Teaching & Pick<ColumnsProps, 'table' | 'onBack'>) {
  const [layout, setLayout] = useState(table.layout);
  const [isAsking, setAsking] = useState(!table.isSure);
  const entries = useMemo(() => entriesOf(table, layout), [table, layout]);
  function onChosen(chosen: ListLayout) {
    setLayout(chosen);
    setAsking(false);
  }
  return isAsking ? (
    <ColumnsQuestion table={table} initial={layout} onChosen={onChosen} onBack={onBack} />
  ) : (
    <ListCheck
      {...teaching}
      entries={entries}
      onBack={onBack}
      onColumns={table.columns.length > 1 ? () => setAsking(true) : undefined}
    />
  );
}

export function ListForm(teaching: Teaching) {
  const text = words.classList;
  const { id, pupils } = teaching.taught;
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();
  const [tables, setTables] = useState<ListTable[]>([]);
  const onBack = () => setTables([]);

  async function read(source: File | string) {
    const sheets = await readListFile(source);
    const found = 'fault' in sheets ? [] : likelyTables(sheets.map(tableOf));
    setTables(found);
    setFault(
      'fault' in sheets ? listFaultText(sheets) : found[0] ? undefined : text.faults.noNames,
    );
  }

  if (tables.length > 1)
    return (
      <ListStep title={text.whichSheet}>
        <div class="actions start">
          {tables.map((table) => (
            <Button key={table.name} label={table.name} onClick={() => setTables([table])} />
          ))}
          <Button label={text.back} look="quiet" onClick={onBack} />
        </div>
      </ListStep>
    );
  if (tables[0]) return <TableSteps {...teaching} table={tables[0]} onBack={onBack} />;
  return (
    <ListStep title={text.title} lead={pupils.length > 0 ? text.leadAgain : text.lead}>
      <label class="stacked">
        {text.names}
        <textarea
          rows={8}
          value={typed}
          placeholder={'Rasoa Hanitra\nRakoto Jean'}
          spellcheck={false}
          dir="auto"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <p class="aside">{text.private}</p>
      <div class="actions">
        <FaultLine text={fault} />
        {pupils.length > 0 && (
          <ButtonLink
            label={messages.cancel}
            look="quiet"
            href={to('you', 'class', id, 'pupils')}
          />
        )}
        <FileButton label={text.chooseFile} onFile={read} />
        <Button label={text.read} look="primary" onClick={() => read(typed)} />
      </div>
    </ListStep>
  );
}
