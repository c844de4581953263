import type { ComponentChildren } from 'preact';
import { focusPoint } from '../board/points';
import { mustCapture } from '../board/scene';
import type { View } from '../core/study-types';
import { ChoiceButtons } from '../game/choice-buttons';
import { messages } from '../messages';
import * as words from '../messages/study';
import type { Mover } from './use-mover';

function instruction(view: View, mover: Mover): string {
  if (mover.refusal) return words.refusals[mover.refusal];
  if (mover.choice) return messages.prompt.choose;
  if (mover.endTurn) return messages.prompt.chain;
  if (view.eater)
    return view.eater === view.side ? words.prompt.eat(view.side) : words.prompt.feed(view.side);
  return mustCapture(view.legal) ? words.prompt.capture(view.side) : words.prompt.step(view.side);
}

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
  const { refusal, choice, endTurn, selected } = mover;
  const told = !refusal && !selected && !choice && view.latest.length > 0;
  return (
    <div class="prompt">
      <p role="status" class={refusal ? 'instruction refused' : 'instruction'}>
        <span class="unseen">{told && words.turn(view.latest)} </span>
        {(!refusal && !choice && news) || instruction(view, mover)}
        <span class="unseen">
          {' '}
          {mover.input.movable.length > 0 &&
            mustCapture(view.legal) &&
            messages.prompt.captures(view.legal)}
        </span>
      </p>
      <div class="actions">
        {choice ? (
          <ChoiceButtons chooser={mover} choice={choice} />
        ) : endTurn ? (
          <>
            {inChain}
            <button
              type="button"
              class="button primary"
              onClick={() => {
                endTurn();
                focusPoint();
              }}
            >
              {messages.prompt.endTurn}
            </button>
          </>
        ) : (
          children
        )}
      </div>
    </div>
  );
}
