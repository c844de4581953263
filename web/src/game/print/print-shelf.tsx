// The things that anyone can print, and the choices for each.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../../messages/study';
import { MAX_PUPIL_NAME_CHARACTERS, MAX_PUPILS, THEMES } from '../../terms';
import { ActionRow } from '../../ui/action-row';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Check, Choices, NumberField, Select } from '../../ui/fields';
import { StudyIcon } from '../../ui/study-icons';
import { BoardSheet, PRINTED_BOARDS, type PrintedBoard } from './board-sheet';
import { CertificateSheet } from './certificate-sheet';
import { InkBoard, startingStones } from './ink-board';
import { PrintJob } from './printing';
import { DIFFICULTIES, PUZZLES_A_PAGE, type PuzzleSet } from './puzzle-set';
import { PuzzleSheets } from './puzzle-sheets';
import { RulesSheet } from './rules-sheet';

const MOST_SETS = 999;
const MOST_DEED_CHARACTERS = 120;

interface Closable {
  onClose: () => void;
}

interface FormProps extends Closable {
  title: string;
  sheets: ComponentChildren;
  /** Why the choices cannot be printed. */
  fault?: string | undefined;
  children: ComponentChildren;
}

function PrintForm({ title, sheets, fault, onClose, children }: FormProps) {
  const [job, setJob] = useState<{ number: number; sheets: ComponentChildren }>();
  function submit(event: Event) {
    event.preventDefault();
    if (!fault) setJob({ number: (job?.number ?? 0) + 1, sheets });
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="setup print-form" onSubmit={submit}>
        {children}
        <p role="status" class="fault">
          {fault}
        </p>
        <div class="actions">
          <Button label={words.close} onClick={onClose} />
          <button type="submit" class="button primary">
            {words.paper.print}
          </button>
        </div>
      </form>
      {job && <PrintJob key={job.number}>{job.sheets}</PrintJob>}
    </Dialog>
  );
}

function BoardForm({ onClose }: Closable) {
  const [rules, setRules] = useState<PrintedBoard>('traditional');
  return (
    <PrintForm
      title={words.paper.shelf.board}
      sheets={<BoardSheet rules={rules} />}
      onClose={onClose}
    >
      <Choices
        label={words.rulesLabel}
        options={PRINTED_BOARDS}
        nameOf={(name) => words.rules[name]}
        value={rules}
        onChange={setRules}
      />
      <InkBoard rules={rules} stones={startingStones(rules)} use="play" />
    </PrintForm>
  );
}

function PuzzlesForm({ onClose }: Closable) {
  const text = words.paper.puzzles;
  const [set, setSet] = useState<PuzzleSet>({
    theme: undefined,
    difficulty: 'easy',
    pages: 1,
    number: 1,
  });
  const [withAnswers, setWithAnswers] = useState(true);
  const change = (part: Partial<PuzzleSet>) => setSet({ ...set, ...part });
  return (
    <PrintForm
      title={words.paper.shelf.puzzles}
      sheets={<PuzzleSheets {...{ set, withAnswers }} />}
      onClose={onClose}
    >
      <Select
        label={text.theme}
        options={[
          ['', text.anyTheme],
          ...THEMES.map((theme) => [theme, words.themes[theme].name] as const),
        ]}
        value={set.theme ?? ''}
        onChange={(theme) => change({ theme: theme || undefined })}
      />
      <Choices
        label={text.difficulty}
        options={Object.keys(DIFFICULTIES) as PuzzleSet['difficulty'][]}
        nameOf={(difficulty) => text.difficulties[difficulty]}
        value={set.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Choices
        label={text.howMany}
        options={[1, 2, 3, 4]}
        nameOf={(pages) => `${pages * PUZZLES_A_PAGE}`}
        value={set.pages}
        onChange={(pages) => change({ pages })}
      />
      <NumberField
        label={text.set}
        range={[1, MOST_SETS]}
        value={set.number}
        onChange={(number) => change({ number })}
      />
      <Check label={text.withAnswers} checked={withAnswers} onChange={setWithAnswers} />
    </PrintForm>
  );
}

function faultOfNames(lines: string[]): string | undefined {
  const text = words.paper.certificate;
  const long = lines.findIndex((name) => [...name].length > MAX_PUPIL_NAME_CHARACTERS);
  if (long >= 0) return text.longName(long + 1, MAX_PUPIL_NAME_CHARACTERS);
  return lines.filter(Boolean).length > MAX_PUPILS ? text.manyNames(MAX_PUPILS) : undefined;
}

function CertificateForm({ names: offered = [], onClose }: Closable & ShelfProps) {
  const text = words.paper.certificate;
  const [typed, setTyped] = useState(offered.join('\n'));
  const [deed, setDeed] = useState(text.usualDeed);
  const lines = typed.split('\n').map((line) => line.trim());
  const names = lines.filter(Boolean);
  const sheets = (names.length > 0 ? names : ['']).map((name, index) => (
    <CertificateSheet key={index} name={name} deed={deed.trim()} />
  ));
  return (
    <PrintForm
      title={words.paper.shelf.certificate}
      fault={faultOfNames(lines)}
      {...{ sheets, onClose }}
    >
      <label class="stacked">
        {text.names}
        <textarea
          rows={4}
          dir="auto"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <label class="stacked">
        {text.deed(MOST_DEED_CHARACTERS)}
        <input
          dir="auto"
          maxLength={MOST_DEED_CHARACTERS}
          value={deed}
          onInput={({ currentTarget }) => setDeed(currentTarget.value)}
        />
      </label>
      <p class="aside">{text.pages(sheets.length)}</p>
    </PrintForm>
  );
}

const ICONS = { board: 'path', rules: 'book', puzzles: 'hint', certificate: 'medal' } as const;

type Thing = keyof typeof ICONS;

interface ShelfProps {
  /** Those who may be given a certificate. */
  names?: string[];
}

export function PrintShelf({ names }: ShelfProps) {
  const [chosen, setChosen] = useState<{ thing?: Thing; presses: number }>({ presses: 0 });
  const choose = (thing?: Thing) => setChosen({ thing, presses: chosen.presses + 1 });
  const text = words.paper;
  return (
    <div class="print-shelf">
      {(Object.keys(ICONS) as Thing[]).map((thing) => (
        <ActionRow
          key={thing}
          icon={<StudyIcon name={ICONS[thing]} />}
          label={text.shelf[thing]}
          note={text.notes[thing]}
          onClick={() => choose(thing)}
        />
      ))}
      {chosen.thing === 'board' && <BoardForm onClose={() => choose()} />}
      {chosen.thing === 'rules' && (
        <PrintJob key={chosen.presses}>
          <RulesSheet />
        </PrintJob>
      )}
      {chosen.thing === 'puzzles' && <PuzzlesForm onClose={() => choose()} />}
      {chosen.thing === 'certificate' && <CertificateForm names={names} onClose={() => choose()} />}
    </div>
  );
}

/** The shelf, folded away at the foot of a page. */
export const FoldedPrintShelf = () => (
  <details class="folded-print-shelf">
    <summary>{words.paper.shelf.title}</summary>
    <PrintShelf />
  </details>
);
