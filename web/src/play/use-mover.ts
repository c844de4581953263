import { useState } from 'preact/hooks';
import { type BoardInput, focusPoint } from '../board/points';
import { type Scene, sceneAfter, withChoice, withOptions } from '../board/scene';
import { words } from '../messages/study';
import { useEscape } from '../ui/keys';
import type { LegalStep, View } from '../wasm/study-types';
import type { StudyWasm } from '../wasm/study-wasm';
import type { Capture, Choice, Point, Refusal } from '../wasm/types';
import { useThreats, withThreats } from '../widgets/threats';

interface Props {
  studyWasm: StudyWasm;
  view: View;
  /** The text of the open chain after each of its steps. */
  chain: string[];
  scene: Scene;
  enabled: boolean;
  /** Shows the threats, and holds each turn back until those that it leaves have been seen. */
  warns?: boolean;
  onChain: (chain: string[]) => void;
  onTurn: (turn: string) => void;
}

interface Hand {
  /** What it was meant for. At any other view it is empty. */
  view?: View;
  selected?: Point;
  refusal?: Refusal;
  /** The two captures of one step. */
  both?: LegalStep[];
  /** The last step of a turn, shown but not yet played. */
  previewed?: LegalStep;
}

function choiceOf(both: LegalStep[] = []): Choice | undefined {
  const taken = (way: Capture) => both.find(({ capture }) => capture === way)?.taken ?? [];
  return (
    both[0] && {
      from: both[0].from,
      to: both[0].to,
      approach: taken('approach'),
      withdrawal: taken('withdrawal'),
    }
  );
}

/** Turns touches into the core's legal steps, for whichever side is to move. */
export function useMover({
  studyWasm,
  view,
  chain,
  scene,
  enabled,
  warns = false,
  onChain,
  onTurn,
}: Props) {
  const [held, hold] = useState<Hand>({});
  const hand: Hand = held.view === view && enabled ? held : {};
  const legal = enabled ? view.legal : [];
  const open = enabled ? chain.at(-1) : undefined;
  const { previewed } = hand;
  const selected = previewed?.to ?? (open ? view.latest.at(-1)?.to : hand.selected);
  const threats = useThreats(
    studyWasm,
    warns && enabled && !hand.both,
    view.line,
    previewed?.turn ?? open,
  );
  const choice = choiceOf(hand.both);
  const refusalOf = (from: Point, to?: Point) =>
    studyWasm.refusal(view.line, open ?? '', from, to) ?? undefined;
  const choose = (way: Capture) => play(hand.both?.find(({ capture }) => capture === way));
  const cancel = () => hold({});

  function play(step?: LegalStep) {
    if (step?.goesOn) onChain([...chain, step.turn]);
    else if (step && warns) hold({ view, previewed: step });
    else if (step) onTurn(step.turn);
  }

  function sceneShown(): Scene {
    const earlier = open ? view.latest : [];
    if (choice) return withChoice(view.board, earlier, view.side, choice);
    const shown = previewed
      ? { ...sceneAfter(previewed.after, [...earlier, previewed]), selected }
      : withOptions(scene, legal, selected);
    return withThreats(shown, threats ?? []);
  }

  function select(point: Point) {
    if (legal.length === 0) return;
    const refusal = refusalOf(point);
    hold({ view, refusal, selected: refusal ? undefined : point });
  }

  function step(from: Point, to: Point, way?: Capture) {
    if (legal.length === 0) return;
    const fitting = legal.filter((step) => step.from === from && step.to === to);
    if (fitting.length === 1) play(fitting[0]);
    else if (fitting.length > 1 && way) play(fitting.find(({ capture }) => capture === way));
    else if (fitting.length > 1) hold({ view, both: fitting });
    else hold({ view, selected, refusal: refusalOf(from, to) });
  }

  function touch(point: Point) {
    const occupied = [...view.board.white, ...view.board.black].includes(point);
    if (previewed?.to === point) onTurn(previewed.turn);
    else if (previewed || choice?.from === point) cancel();
    else if (choice) play(hand.both?.find(({ taken }) => taken.includes(point)));
    else if (selected && !occupied) step(selected, point);
    else select(point);
  }

  useEscape(() => {
    cancel();
    if (choice) focusPoint(choice.from);
  });

  const input: BoardInput = {
    movable: choice || previewed ? [] : [...new Set(legal.map(({ from }) => from))],
    names: words.stoneNames,
    onTouch: touch,
    onLift: select,
    onDrop: step,
  };
  return {
    input,
    scene: sceneShown(),
    threats,
    confirm: previewed && (() => onTurn(previewed.turn)),
    selected,
    refusal: hand.refusal,
    choice,
    choose,
    cancel,
    step,
    touch,
    endTurn: open ? () => onTurn(open) : undefined,
  };
}

export type Mover = ReturnType<typeof useMover>;
