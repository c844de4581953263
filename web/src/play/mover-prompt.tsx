import type { ComponentChildren } from 'preact';
import { focusPoint } from '../board/points';
import { mustCapture } from '../board/scene';
import { messages } from '../messages';
import { words } from '../messages/study';
import { Button } from '../ui/button';
import type { View } from '../wasm/study-types';
import { stonesUnder } from '../widgets/threats';
import { ChoiceButtons } from './choice-buttons';
import type { Mover } from './use-mover';

function dutyOf({ eater, side, legal }: View): string {
  if (eater) return eater === side ? words.prompt.eat(side) : words.prompt.feed(side);
  return mustCapture(legal) ? words.prompt.capture(side) : words.prompt.step(side);
}

function instruction(view: View, mover: Mover): string {
  if (mover.refusal) return words.refusals[mover.refusal];
  if (mover.choice) return messages.prompt.choose;
  const threatened = mover.threats && stonesUnder(mover.threats).length;
  if (threatened !== undefined && (mover.confirm || mover.endTurn))
    return words.threats.after(threatened);
  if (mover.endTurn) return messages.prompt.chain;
  return threatened ? `${dutyOf(view)} ${words.threats.now(threatened)}` : dutyOf(view);
}

/** For a button that goes away once pressed, so that the keyboard does not lose its place. */
export const andToBoard = (action: () => void) => () => {
  action();
  focusPoint();
};

interface Props {
  view: View;
  mover: Mover;
  /** Said in place of the usual instruction, unless a step is being made. */
  news?: string | false;
  /** The buttons to show in a chain, beside End turn. */
  inChain: ComponentChildren;
  children: ComponentChildren;
}

export function MoverPrompt({ view, mover, news, inChain, children }: Props) {
  const { refusal, choice, confirm, endTurn, selected } = mover;
  const told = !refusal && !selected && !choice && view.latest.length > 0;
  return (
    <div class="prompt">
      <p role="status" class={refusal ? 'instruction refused' : 'instruction'}>
        <span class="unseen">{told && words.turn(view.latest)} </span>
        {(!refusal && !choice && !confirm && news) || instruction(view, mover)}
        <span class="unseen">
          {' '}
          {mover.input.movable.length > 0 &&
            mustCapture(view.legal) &&
            messages.prompt.captures(view.legal)}{' '}
          {mover.threats?.map(words.threats.each).join(' ')}
        </span>
      </p>
      <div class="actions">
        {choice ? (
          <ChoiceButtons chooser={mover} choice={choice} />
        ) : confirm ? (
          <>
            <Button label={words.threats.back} onClick={andToBoard(mover.cancel)} />
            <Button label={words.threats.play} look="primary" onClick={andToBoard(confirm)} />
          </>
        ) : endTurn ? (
          <>
            {inChain}
            <Button label={messages.prompt.endTurn} look="primary" onClick={andToBoard(endTurn)} />
          </>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
