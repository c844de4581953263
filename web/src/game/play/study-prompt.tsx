import type { ComponentChildren } from 'preact';
import { messages } from '../../messages';
import { words } from '../../messages/study';
import { isPlacing } from '../../terms/steps';
import type { View } from '../../terms/types';
import { Button } from '../../ui/button';
import { mustCapture } from '../board/scene';
import { andToBoard, ChoiceButtons } from './choice-buttons';
import { stonesUnder } from './threats';
import type { StudyController } from './use-study-controller';

function dutyOf({ eater, side, legal, line }: View): string {
  if (legal.some(isPlacing)) return words.telo.place(side);
  if (line.rules === 'telo') return words.telo.step(side);
  if (eater) return eater === side ? words.prompt.eat(side) : words.prompt.feed(side);
  return mustCapture(legal) ? words.prompt.capture(side) : words.prompt.step(side);
}

function instruction(view: View, controller: StudyController, preface?: string): string {
  if (controller.refusal) return words.refusals[controller.refusal];
  if (controller.choice) return messages.prompt.choose;
  const threatened = controller.threats && stonesUnder(controller.threats).length;
  if (threatened !== undefined && (controller.confirm || controller.endTurn))
    return words.threats.after(threatened);
  if (controller.endTurn) return messages.prompt.chain;
  return [preface, dutyOf(view), threatened && words.threats.now(threatened)]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  view: View;
  controller: StudyController;
  /** Said in place of the usual instruction, unless a step is being made. */
  news?: string | false;
  /** Said before the usual instruction. */
  preface?: string | undefined;
  /** The buttons to show in a chain, beside End turn. */
  inChain: ComponentChildren;
  children: ComponentChildren;
}

export function StudyPrompt({ view, controller, news, preface, inChain, children }: Props) {
  const { refusal, choice, confirm, endTurn, selected } = controller;
  const told = !refusal && !selected && !choice && view.latest.length > 0;
  return (
    <div class="prompt">
      <p role="status" class={refusal ? 'instruction refused' : 'instruction'}>
        <span class="unseen">{told && words.turn(view.latest)} </span>
        {(!refusal && !choice && !confirm && news) || instruction(view, controller, preface)}
        <span class="unseen">
          {' '}
          {controller.input.movable.length > 0 &&
            mustCapture(view.legal) &&
            messages.prompt.captures(view.legal)}{' '}
          {controller.threats?.map(words.threats.each).join(' ')}
        </span>
      </p>
      <div class={`actions ${choice || confirm ? 'asking' : endTurn ? 'in-chain' : ''}`}>
        {choice ? (
          <ChoiceButtons controller={controller} choice={choice} />
        ) : confirm ? (
          <>
            <Button label={words.threats.back} onClick={andToBoard(controller.cancel)} />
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
