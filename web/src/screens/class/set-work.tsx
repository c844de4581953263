import { useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { type OwnCollection, ownCollections } from '../../data/documents/collections';
import { publish } from '../../data/online/publishing';
import { to } from '../../data/routes';
import type { NewWork } from '../../data/school/class-api';
import { Face } from '../../game/faces/face';
import { type PathStep, STAGES, stepsNamed, titleOf } from '../../game/path/syllabus';
import { levelName } from '../../game/widgets/level-name';
import { words } from '../../messages/study';
import { ALL_LEVELS, MAX_SET_PUZZLES, MAX_SET_WORK, THEMES, type Theme } from '../../terms';
import { Check, Choices, NumberField, Select } from '../../ui/fields';
import { publishingFaults } from '../collection/faults';
import { Question } from './questions';
import { toggled } from './toggled';
import type { Teaching } from './use-class';

export const USUAL_PUZZLES = 5;

const KINDS = ['path', 'puzzles', 'animal', 'collection'] as const;

function StepChoices({
  steps,
  onChange,
}: {
  steps: PathStep[];
  onChange(steps: PathStep[]): void;
}) {
  return (
    <div class="step-choices">
      {STAGES.map(({ name, steps: own }, index) => {
        const chosen = own.filter((step) => steps.includes(step)).length;
        const others = steps.filter((step) => !own.includes(step));
        return (
          <details key={name} open={index === 0}>
            <summary>
              {words.path.stages[name].title}
              {chosen > 0 && <b>{`${chosen}/${own.length}`}</b>}
            </summary>
            <Check
              label={words.teacher.wholeStage}
              checked={chosen === own.length}
              onChange={(isWhole) => onChange(isWhole ? [...others, ...own] : others)}
            />
            {own.map((step) => (
              <Check
                key={step}
                label={titleOf(step)}
                checked={steps.includes(step)}
                onChange={() => onChange(toggled(steps, step))}
              />
            ))}
          </details>
        );
      })}
    </div>
  );
}

function AnimalChoices({ level, onChange }: { level: number; onChange(level: number): void }) {
  return (
    <fieldset class="choices animal-choices">
      <legend class="unseen">{words.teacher.kinds.animal}</legend>
      <div>
        {ALL_LEVELS.map((one) => (
          <label key={one} class={one === level ? 'chosen' : undefined}>
            <Face level={one} />
            {levelName(one)}
            <input
              type="radio"
              name="animal"
              checked={one === level}
              onChange={() => onChange(one)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

const titleOfCollection = ({ title }: OwnCollection) => words.collection.titled(title);

export function SetWork({ taught, act, onClose }: Teaching & { onClose: () => void }) {
  const text = words.teacher;
  const [kind, setKind] = useState<NewWork['kind']>('path');
  const [steps, setSteps] = useState<PathStep[]>([]);
  const [theme, setTheme] = useState<Theme>(THEMES[0]);
  const [count, setCount] = useState(USUAL_PUZZLES);
  const [level, setLevel] = useState(1);
  const [collectionId, setCollectionId] = useState<string>();
  const collections = useObserved(ownCollections).filter(({ chapters }) => chapters.length > 0);
  const collection = collections.find(({ id }) => id === collectionId) ?? collections[0];
  const set = (work: NewWork) => act({ action: 'set-work', work });

  async function ask() {
    if (kind === 'puzzles') return set({ kind, theme, count });
    if (kind === 'animal') return set({ kind, level });
    if (kind === 'path' || !collection) return set({ kind: 'path', steps: stepsNamed(steps) });
    const published = await publish(collection);
    if (published.kind !== 'done') return published;
    return set({ kind, collection: published.value, title: titleOfCollection(collection) });
  }

  return (
    <Question
      title={text.setWork}
      submit={text.setIt}
      objection={
        (taught.work.length >= MAX_SET_WORK && text.muchWork(MAX_SET_WORK)) ||
        (kind === 'path' && steps.length === 0 && text.noSteps) ||
        (kind === 'collection' && !collection && text.noCollections)
      }
      refusals={kind === 'collection' ? publishingFaults() : undefined}
      ask={ask}
      onClose={onClose}
    >
      <div class="work-kinds">
        <Choices
          label={text.whatKind}
          options={KINDS}
          nameOf={(one) => text.kinds[one]}
          value={kind}
          onChange={setKind}
          note={text.kindNotes[kind]}
        />
      </div>
      {kind === 'path' && <StepChoices steps={steps} onChange={setSteps} />}
      {kind === 'puzzles' && (
        <>
          <Select
            label={text.theme}
            options={THEMES.map((one) => [one, words.themes[one].name] as const)}
            value={theme}
            onChange={setTheme}
          />
          <p class="aside">{words.themes[theme].note}</p>
          <NumberField
            label={text.howMany}
            range={[1, MAX_SET_PUZZLES]}
            value={count}
            onChange={setCount}
          />
        </>
      )}
      {kind === 'animal' && <AnimalChoices level={level} onChange={setLevel} />}
      {kind === 'collection' &&
        (collection ? (
          <>
            <Select
              label={text.whichCollection}
              options={collections.map((one) => [one.id, titleOfCollection(one)] as const)}
              value={collection.id}
              onChange={setCollectionId}
            />
            <p class="aside">{words.publishing.noNames}</p>
          </>
        ) : (
          <a href={to('study')}>{text.makeCollection}</a>
        ))}
    </Question>
  );
}
