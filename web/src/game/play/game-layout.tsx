// The one layout of every screen that a board fills. A screen gives the parts, and lays out nothing.
import type { ComponentChildren, ComponentProps } from 'preact';
import { messages } from '../../messages';
import { Button } from '../../ui/button';
import { answerFirst, Later } from '../../ui/later';
import { andToBoard, ChoiceButtons } from './choice-buttons';
import { MoveList } from './move-list';
import { TypedStep } from './typed-step';
import type { Controller } from './use-controller';

export interface GameParts {
  /** The screen's class names. */
  name: string;
  phase?: string;
  position?: string;
  /** For screen readers, where the head has no heading. */
  title?: string;
  /** Above the board. */
  head: ComponentChildren;
  board: ComponentChildren;
  /** Under the board on a phone, and beside it where there is room. */
  panel?: ComponentChildren;
  /** The list that ends the panel. */
  moves?: ComponentProps<typeof MoveList>;
  /** What to do now. */
  status?: ComponentChildren;
  refused?: boolean;
  /** The status changes too often to be read aloud. */
  silent?: boolean;
  /** Where steps can be played: it brings the typed step, and the buttons of a choice or a chain. */
  controller?: Controller;
  /** The usual buttons. */
  actions: ComponentChildren;
  /** The buttons beside End turn. */
  inChain?: ComponentChildren;
  /** The answers to a question, which replace all other buttons. */
  answers?: ComponentChildren;
  result?: ComponentChildren;
  /** Any dialogs. */
  children?: ComponentChildren;
}

function Actions({ controller, actions, inChain, answers }: GameParts) {
  const asking = controller?.choice ? (
    <ChoiceButtons controller={controller} choice={controller.choice} />
  ) : (
    answers
  );
  const endTurn = controller?.endTurn;
  return (
    <div
      class={`actions ${asking ? 'asking' : endTurn ? 'in-chain' : ''}`}
      onClickCapture={answerFirst}
    >
      {asking ||
        (endTurn ? (
          <>
            {inChain}
            <Button label={messages.prompt.endTurn} look="primary" onClick={andToBoard(endTurn)} />
          </>
        ) : (
          actions
        ))}
    </div>
  );
}

export function GameLayout(parts: GameParts) {
  const { title, panel, moves, status, controller } = parts;
  const paneled = panel || moves;
  return (
    <main
      class={`table ${paneled ? 'paneled' : ''} ${parts.name}`}
      data-phase={parts.phase}
      data-position={parts.position}
    >
      {title && (
        <h1 class="unseen" tabIndex={-1}>
          {title}
        </h1>
      )}
      <Later>{parts.head}</Later>
      {parts.board}
      <Later>
        {paneled && (
          <div class="panel">
            {panel}
            {moves && <MoveList {...moves} />}
          </div>
        )}
        <div class="prompt">
          {status !== undefined && (
            <p
              role="status"
              class={parts.refused || controller?.refusal ? 'instruction refused' : 'instruction'}
              aria-live={parts.silent ? 'off' : undefined}
            >
              {status}
            </p>
          )}
          <Actions {...parts} />
        </div>
        {parts.result || (controller && <TypedStep controller={controller} />)}
      </Later>
      {parts.children}
    </main>
  );
}
