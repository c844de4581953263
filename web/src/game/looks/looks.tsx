import { useId } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { levelsBeaten } from '../../data/documents/marks';
import { choose } from '../../data/documents/profile';
import { words } from '../../messages/study';
import { Board } from '../board/board';
import { chosenLook, knownLooks, type Look } from '../board/look';
import type { Scene } from '../board/scene';
import { Face } from '../faces/face';
import { LOOKS } from './catalogue';

export { lookEarnedBy } from './catalogue';

knownLooks.set(LOOKS);

export const nameOfLook = (look: Look | null) => words.looks.names[look?.name ?? 'wood'];

const SAMPLE: Scene = {
  stones: {
    clock: 0,
    white: ['a1', 'b1', 'd1', 'a2', 'c2', 'b3'],
    black: ['d3', 'e3', 'c4', 'e4', 'b5', 'd5'],
  },
};

/** A real board, small enough that its stones can be seen. Null is the wood. */
export const LookSample = ({ look }: { look: Look | null }) => (
  <Board rules="dimy" scene={SAMPLE} look={look} thumbnail description="" />
);

/** The chooser of boards and stones. */
export function Looks() {
  const group = useId();
  const chosen = useObserved(chosenLook);
  const beaten = useObserved(levelsBeaten);
  const text = words.looks;
  return (
    <fieldset class="looks">
      <legend>
        <h2>{text.title}</h2>
      </legend>
      <div>
        {[null, ...LOOKS].map((look) => {
          const isEarned = !look || beaten.has(String(look.level));
          const say = isEarned ? text.earned : text.toEarn;
          return (
            <label
              key={look?.name}
              class={`tile look${look === chosen ? ' chosen' : ''}${isEarned ? '' : ' unearned'}`}
            >
              <input
                type="radio"
                name={group}
                checked={look === chosen}
                disabled={!isEarned}
                onChange={() => choose({ look: look?.name ?? '' })}
              />
              <LookSample look={look} />
              <b>{nameOfLook(look)}</b>
              <span class="row aside">
                {look && <Face level={look.level} mood={isEarned ? 'beaten' : 'calm'} />}
                {look ? say(text.owners[look.name]) : text.always}
              </span>
            </label>
          );
        })}
      </div>
      <p class="aside">{text.how}</p>
    </fieldset>
  );
}
