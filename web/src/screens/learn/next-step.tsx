import { lessonPlaces } from '../../data/documents/progress';
import { LineThumbnail } from '../../game/board/thumbnail';
import { Face } from '../../game/faces/face';
import {
  addressOfStep,
  isGame,
  PATH,
  PATH_LEVEL,
  type PathPlace,
  STAGES,
  startOfStep,
  titleOf,
} from '../../game/path/syllabus';
import { words } from '../../messages/study';
import { Landscape } from './landscape';

/** The whole path in small, with a bead for each step. */
const Beads = ({ place: { done, next } }: { place: PathPlace }) => (
  <span class="row beads" aria-hidden="true">
    {PATH.map((step) => (
      <i key={step} class={step === next ? 'next' : done.includes(step) ? 'done' : undefined} />
    ))}
  </span>
);

const Chick = ({ mood }: { mood: 'calm' | 'pleased' }) => (
  <span class="chick">
    <Face level={PATH_LEVEL} mood={mood} />
  </span>
);

/** The one thing to do next on the path, in the landscape of its stage. */
export function NextStep({ place }: { place: PathPlace }) {
  const { next } = place;
  const stage = STAGES.find(({ steps }) => next && steps.includes(next));
  const text = words.path;
  if (!(next && stage))
    return (
      <div class="next-step in-endings">
        <Landscape stage="endings" />
        <span class="step-picture">
          <Chick mood="pleased" />
        </span>
        <span class="step-words">
          <b>{text.allDone}</b> {text.again}
        </span>
        <Beads place={place} />
      </div>
    );
  const taskIndex = lessonPlaces.value.get(next)?.next ?? 0;
  return (
    <a class={`next-step in-${stage.name}`} href={addressOfStep(next)}>
      <Landscape stage={stage.name} />
      <span class="step-picture">
        <LineThumbnail line={startOfStep(next, taskIndex)} />
        {isGame(next) && <Chick mood="calm" />}
      </span>
      <span class="step-words">
        <span class="step-number">{text.step(PATH.indexOf(next) + 1, PATH.length)}</span>{' '}
        <b>{titleOf(next)}</b>{' '}
        <span class="button primary">{taskIndex > 0 ? text.goOn : words.setup.start}</span>
      </span>
      <Beads place={place} />
    </a>
  );
}
