// The path, drawn: a list of links for each stage, set out as stones along a trail.

import { usualStart } from '../../core/lines';
import { LineThumbnail } from '../../game/board/thumbnail';
import { Face } from '../../game/faces/face';
import {
  addressOfStep,
  isGame,
  PATH,
  PATH_LEVEL,
  type PathPlace,
  type PathStep,
  STAGES,
  type Stage,
  titleOf,
} from '../../game/path/syllabus';
import { words } from '../../messages/study';
import { StudyIcon } from '../../ui/study-icons';
import { Landscape } from './landscape';
import { Trail } from './trail';

const isReached = ({ done, next }: PathPlace, step?: PathStep) =>
  step === undefined || step === next || done.includes(step);

interface StepProps {
  step: PathStep;
  place: PathPlace;
  /** Where its stone lies on a narrow screen, from 0 at the left to 1 at the right. */
  across: number;
}

function StepLink({ step, place, across }: StepProps) {
  const isDone = place.done.includes(step);
  const isNext = step === place.next;
  const look = ['pebble', isGame(step) && 'with-face', isDone && 'done'];
  return (
    <li
      class={across > 0.5 ? 'at-right' : undefined}
      style={{ '--inset': Math.min(across, 1 - across).toFixed(2) }}
    >
      <a class="row" href={addressOfStep(step)} aria-current={isNext ? 'step' : undefined}>
        <span
          class={look.filter(Boolean).join(' ')}
          data-waypoint={isReached(place, step)}
          aria-hidden="true"
        >
          {isGame(step) ? (
            <Face level={PATH_LEVEL} mood={isDone ? 'pleased' : 'calm'} />
          ) : (
            !isDone && PATH.indexOf(step) + 1
          )}
          {isDone && <StudyIcon name="tick" />}
        </span>
        <span class="signpost">
          {isNext && <small>{words.path.next}</small>} {titleOf(step)}
          {isDone && <span class="unseen"> {words.lessons.done}</span>}
        </span>
      </a>
    </li>
  );
}

/** The trail crosses each stage, and turns back across the next. */
function Region({ stage, place }: { stage: Stage; place: PathPlace }) {
  const { name, steps, board } = stage;
  const { title, lead } = words.path.stages[name];
  const leftwards = STAGES.indexOf(stage) % 2 === 1;
  const first = PATH.findIndex((step) => steps.includes(step));
  const onward = first + steps.length;
  const isWalkedTo = (index: number) =>
    isReached(place, PATH[index - 1]) && isReached(place, PATH[index]);
  function across(index: number) {
    const swing = Math.cos((Math.PI * (index + 0.4)) / (steps.length - 0.2)) / 2;
    return leftwards ? 0.5 + swing : 0.5 - swing;
  }
  return (
    <div class={`region in-${name} ${leftwards ? 'leftwards' : ''}`}>
      <Landscape stage={name}>{board && <LineThumbnail line={usualStart(board)} />}</Landscape>
      <i class="way-in" data-waypoint={isWalkedTo(first)} />
      <div class="region-name">
        <h3>{title}</h3>
        <p>{lead}</p>
      </div>
      <ol>
        {steps.map((step, index) => (
          <StepLink key={step} step={step} place={place} across={across(index)} />
        ))}
      </ol>
      {onward < PATH.length && <i class="way-out" data-waypoint={isWalkedTo(onward)} />}
    </div>
  );
}

export function PathMap({ place }: { place: PathPlace }) {
  return (
    <section class="path-map">
      <div class="row section-head">
        <h2>{words.path.title}</h2>
        <p class="aside">{words.path.count(place.done.length, PATH.length)}</p>
      </div>
      <Trail>
        {STAGES.map((stage) => (
          <Region key={stage.name} stage={stage} place={place} />
        ))}
      </Trail>
    </section>
  );
}
