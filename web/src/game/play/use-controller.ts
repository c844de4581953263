// The one controller between a session and the board: it turns touches into events, and a view into
// a scene. It holds only what is in the player's hand. The session decides all else.
import { useState } from 'preact/hooks';
import { keyOf } from '../../core/lines';
import type {
  Capture,
  EventKind,
  LegalStep,
  Point,
  Refusal,
  Step,
  StepKind,
  View,
} from '../../terms';
import { useEscape } from '../../ui/keys';
import { type BoardInput, focusPoint } from '../board/points';
import { type Scene, sceneAfter, withChoice, withOptions } from '../board/scene';

/** Gives a session an event. `detail` is the point, step, turn or side that it needs. */
export type Send = (kind: EventKind, detail?: string) => Refusal | undefined;

interface Props {
  view: View;
  send: Send;
  /** The board as playback has it. */
  scene: Scene;
  enabled: boolean;
  /** Shows the step that would end a turn, and plays it only once it is confirmed. */
  confirms?: boolean;
}

interface Hand {
  /** The moment that it was meant for. At any other it is empty. */
  at?: string;
  selected?: Point;
  refusal?: Refusal;
  previewed?: LegalStep;
}

const LETTERS: Record<StepKind, string> = { quiet: '', approach: 'A', withdrawal: 'W' };

const movableOf = (legal: Step[]) => [...new Set(legal.map(({ from }) => from))];

export function useController({ view, send, scene, enabled, confirms }: Props) {
  const at = `${keyOf(view.line)} ${view.chain}`;
  const active = enabled && (view.phase === 'player' || view.phase === 'choice');
  const [held, setHeld] = useState<Hand>({});
  const hold = (hand: Hand) => setHeld({ ...hand, at });
  const hand = held.at === at && active ? held : {};
  const { previewed, refusal } = hand;
  const choice = active && !previewed ? view.choice : undefined;
  const legal = active && !choice && !previewed ? view.legal : [];
  const movable = movableOf(legal);
  const chain = view.chain ? view.latest : [];
  const selected = previewed?.to ?? (active ? (chain.at(-1)?.to ?? hand.selected) : undefined);

  function play(from: Point, to: Point, way: StepKind) {
    const refused = send('step', `${from}-${to}${LETTERS[way]}`);
    setHeld(refused ? { at, selected, refusal: refused } : {});
  }

  /** `way` settles a step that can capture both ways. */
  function step(from: Point, to: Point, way?: Capture) {
    if (!active || previewed) return;
    const fitting = view.legal.filter((step) => step.from === from && step.to === to);
    const meant = fitting.length > 1 ? fitting.find(({ capture }) => capture === way) : fitting[0];
    if (confirms && meant && !meant.goesOn) hold({ previewed: meant });
    else play(from, to, way ?? 'quiet');
  }

  function select(point: Point) {
    if (movable.includes(point)) hold({ selected: point });
    else if (legal.length > 0) hold({ refusal: send('lift', point) });
  }

  /** Takes back a step that awaits its choice or confirmation, or else lets go of the stone. */
  function cancel() {
    if (active && view.choice) send('cancel');
    setHeld({});
  }

  const choose = (way: Capture) => choice && step(choice.from, choice.to, way);
  const confirm = previewed && (() => play(previewed.from, previewed.to, previewed.capture));

  /** A tap or a key press on a point. */
  function touch(point: Point) {
    const occupied = view.board.white.includes(point) || view.board.black.includes(point);
    if (previewed?.to === point) confirm?.();
    else if (previewed || choice?.from === point) cancel();
    else if (choice?.approach.includes(point)) choose('approach');
    else if (choice?.withdrawal.includes(point)) choose('withdrawal');
    else if (selected && !occupied && !choice) step(selected, point);
    else select(point);
  }

  useEscape(() => {
    cancel();
    if (choice) focusPoint(choice.from);
  });

  const input: BoardInput = { movable, onTouch: touch, onLift: select, onDrop: step };
  return {
    input,
    scene: choice
      ? withChoice(view.board, chain, view.side, choice)
      : previewed
        ? { ...sceneAfter(previewed.after, [...chain, previewed]), selected }
        : withOptions(scene, legal, selected),
    selected,
    refusal,
    choice,
    previewed,
    confirm,
    choose,
    cancel,
    step,
    touch,
    endTurn: view.chain && legal.length > 0 ? () => void send('endTurn') : undefined,
  };
}

export type Controller = ReturnType<typeof useController>;
