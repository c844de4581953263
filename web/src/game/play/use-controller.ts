// The one controller between a session and the board: it turns touches into events, and a view into
// a scene. It holds only what is in the player's hand. The session decides all else.
import { useMemo, useRef, useState } from 'preact/hooks';
import { keyOf, otherSide, winnerOf } from '../../core/lines';
import type { Capture, EventKind, LegalStep, Point, Refusal, StepKind, View } from '../../terms';
import { useEscape } from '../../ui/keys';
import { timeToSlide } from '../board/pace';
import { type BoardInput, type Doubt, focusPoint } from '../board/points';
import { sceneAfter, withChoice, withOptions } from '../board/scene';
import { type Grip, meaningOf, movableOf, onlyStone, shortcutsOf } from './taps';
import type { Playback } from './use-playback';

/** Gives a session an event. `detail` is the point, step, turn or side that it needs. */
export type Send = (kind: EventKind, detail?: string) => Refusal | undefined;

interface Props {
  view: View;
  send: Send;
  playback: Playback;
  /** The player may not move now. */
  locked?: boolean;
  /** Shows the step that would end a turn, and plays it only once it is confirmed. */
  confirms?: boolean;
}

interface Hand extends Grip {
  /** The moment that it was meant for. At any other it is empty. */
  at?: string;
  refusal?: Refusal;
  previewed?: LegalStep;
}

const LETTERS: Record<StepKind, string> = { quiet: '', approach: 'A', withdrawal: 'W' };

/** A tap that comes sooner than this after a change was begun before the change was seen. */
const REACTION_MS = 300;

/** A click may be meant only to bring the window forward. */
let focusedAt = 0;
addEventListener('focus', ({ timeStamp }) => (focusedAt = timeStamp));

export function useController({ view, send, playback, locked, confirms }: Props) {
  const at = `${keyOf(view.line)} ${view.chain}`;
  const mayPlay = !locked && (view.phase === 'player' || view.phase === 'choice');
  const active = mayPlay && !playback.lagging && !playback.repeating;
  const [held, setHeld] = useState<Hand>({});
  const hold = (hand: Hand) => setHeld({ ...hand, at });
  const hand = held.at === at && active ? held : {};
  const { previewed, refusal, picked, aimed } = hand;
  const choice = active && !previewed ? view.choice : undefined;
  const legal = active && !choice && !previewed ? view.legal : [];
  const movable = movableOf(legal);
  const chain = view.chain ? view.latest : [];
  const selected = previewed?.to ?? (active ? (chain.at(-1)?.to ?? picked) : undefined);

  /** The player's step that is on the board, and the one that they last tried. */
  const own = useRef({ shown: '', tried: '' }).current;
  const latest = view.latest.at(-1);
  const name = latest && latest.side + latest.from + latest.to;
  const isOwnStep = name === own.tried || name === own.shown;
  own.shown = isOwnStep ? name : '';
  const watching = playback.repeating || playback.lagging || (playback.moving && !isOwnStep);
  const shownAt = useMemo(() => {
    if (!isOwnStep) return performance.now();
    // Where both sides are played here, the stone has to land before the turn is seen to have passed.
    return view.chain ? 0 : performance.now() + timeToSlide();
  }, [at, watching, mayPlay]);

  /** How far to doubt a press that begins at this time. It ends any replay. */
  function press(time: number): Doubt | undefined {
    // A result card that came now would come under the finger, so that waits for the tap.
    if (!mayPlay) return 'slight';
    if (!watching) return time < Math.max(shownAt, focusedAt) + REACTION_MS ? 'slight' : undefined;
    playback.finish();
    return 'strong';
  }

  function play(from: Point, to: Point, way: StepKind) {
    own.tried = view.side + from + to;
    const refused = send('step', `${from}-${to}${LETTERS[way]}`);
    setHeld(refused ? { at, picked, refusal: refused } : {});
  }

  /** `way` settles a step that can capture both ways. */
  function step(from: Point, to: Point, way?: Capture) {
    if (mayPlay && watching) {
      playback.finish();
      return select(from, 'strong');
    }
    if (!active || previewed) return;
    const fitting = view.legal.filter((step) => step.from === from && step.to === to);
    const meant = fitting.length > 1 ? fitting.find(({ capture }) => capture === way) : fitting[0];
    if (confirms && meant && !meant.goesOn) hold({ previewed: meant });
    else play(from, to, way ?? 'quiet');
  }

  function select(point: Point, doubt?: Doubt) {
    if (!mayPlay || view.choice || previewed) return;
    const { board, side } = view;
    const isOwn = board[side].includes(point);
    if (movableOf(view.legal).includes(point)) hold({ picked: point });
    else if (isOwn || doubt !== 'strong')
      hold({
        refusal: send('lift', point),
        mistaken: isOwn || board[otherSide(side)].includes(point),
      });
  }

  /** Takes back a step that awaits its choice or confirmation, or else lets go of the stone. */
  function cancel() {
    if (active && view.choice) send('cancel');
    setHeld({});
  }

  const choose = (way: Capture) => choice && step(choice.from, choice.to, way);
  const confirm = previewed && (() => play(previewed.from, previewed.to, previewed.capture));

  /** A tap or a key press on a point. */
  function touch(point: Point, doubtOfPress?: Doubt) {
    // The second half of a double tap ends nothing.
    if (doubtOfPress !== 'strong' && (watching || !mayPlay)) playback.finish();
    if (!mayPlay) return;
    const doubt = watching ? 'strong' : doubtOfPress;
    if (previewed || view.choice) return void (doubt !== 'strong' && settle(point));
    const meaning = meaningOf(view, hand, point, doubt);
    if (meaning.does === 'step') step(meaning.from, point);
    else if (meaning.does === 'aim')
      hold({ picked: meaning.from === point ? undefined : meaning.from, aimed: point });
    else if (meaning.does === 'lift') select(point, doubt);
    // The replay has taken the stone that it was aimed at.
    else if (view.latest.some(({ taken }) => taken.includes(point)))
      hold({ ...hand, mistaken: true });
  }

  /** A touch while a step awaits its choice or confirmation. */
  function settle(point: Point) {
    if (previewed?.to === point) confirm?.();
    else if (previewed || choice?.from === point) cancel();
    else if (choice?.approach.includes(point)) choose('approach');
    else if (choice?.withdrawal.includes(point)) choose('withdrawal');
  }

  useEscape(() => {
    cancel();
    if (choice) focusPoint(choice.from);
  });

  const input: BoardInput = {
    movable,
    onPress: press,
    onTouch: touch,
    onLift: select,
    onDrop: step,
  };
  const lifted = selected ?? onlyStone(legal);
  return {
    input,
    scene: choice
      ? withChoice(view.board, chain, view.side, choice)
      : previewed
        ? { ...sceneAfter(previewed.after, [...chain, previewed]), selected }
        : {
            ...withOptions(playback.scene, legal, lifted),
            shortcuts: lifted ? [] : shortcutsOf(legal),
            aimed,
            winner: winnerOf(view.outcome.result),
          },
    /** By the player. The scene also selects the only stone that can move. */
    selected,
    refusal,
    choice,
    previewed,
    confirm,
    choose,
    cancel,
    step,
    /** For a point that is typed, which is no accident. */
    touch: (point: Point) => touch(point),
    showAgain: view.choice ? undefined : playback.showAgain,
    endTurn: view.chain && legal.length > 0 ? () => void send('endTurn') : undefined,
  };
}

export type Controller = ReturnType<typeof useController>;
