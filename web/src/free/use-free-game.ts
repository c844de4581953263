import { useEffect, useRef, useState } from 'preact/hooks';
import { words } from '../messages/study';
import { raiseNotice } from '../notices';
import { noteFinished } from '../storage/history';
import type { Tools } from '../study/tools';
import { soundOfResult } from '../ui/sound';
import { useVisible } from '../ui/use-visible';
import { keyOf, lineWith, otherSide, randomSeed } from '../wasm/lines';
import type { Advice, View } from '../wasm/study-types';
import {
  type FreeGame,
  freePlay,
  isComputers,
  PERSON,
  resultOf,
  type Settlement,
  type Standing,
  undone,
  winFor,
} from './free-game';

const TICK_MS = 200;

const stateOf = (game: FreeGame) =>
  [game.id, keyOf(game.line), game.chain.at(-1), game.settled?.reason].join(' ');

export function storeGame(game: FreeGame): void {
  if (!freePlay.update(() => ({ game }))) raiseNotice('freeNotKept');
}

/** Changes the stored game, unless it has moved on since `seen`, in this tab or another. */
function amend(seen: FreeGame, change: (game: FreeGame) => Partial<FreeGame>): void {
  const { game } = freePlay.value;
  if (game && stateOf(game) === stateOf(seen)) storeGame({ ...game, ...change(game) });
}

/** It runs only while the game is on screen and waiting for its next step. */
function useClock(game: FreeGame, { side }: View, waiting: boolean) {
  const running = useVisible() && waiting && game.start > 0 && game.line.turns.length > 0;
  useEffect(() => {
    if (!running) return;
    // Counting down to a deadline, two windows on one game agree, and do not each take their time.
    const deadline = performance.now() + game.left[side];
    const timer = setInterval(() => {
      const remaining = Math.max(Math.round(deadline - performance.now()), 0);
      amend(game, ({ left }) => ({
        left: { ...left, [side]: Math.min(left[side], remaining) },
        ...(remaining === 0 && { settled: { result: winFor(otherSide(side)), reason: 'time' } }),
      }));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running, stateOf(game)]);
}

/** Tells apart two endings of one game, which undo makes possible. */
const digest = (text: string) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);

function useEnding({ studyWasm }: Tools, game: FreeGame, view: View, moving: boolean) {
  const result = resultOf(game, view);
  useEffect(() => {
    if (result === '*') return;
    noteFinished({
      id: `${game.id} ${digest(game.line.turns.join())} ${result}`,
      opponent: game.level === PERSON ? { kind: 'person' } : { kind: 'level', level: game.level },
      player: game.player,
      record: studyWasm.writeRecord(game.line, result),
    });
  }, [result, game.id]);
  const shown = result !== '*' && !moving;
  const wasShown = useRef(shown);
  useEffect(() => {
    if (shown && !wasShown.current)
      soundOfResult(game.level === PERSON || result === winFor(game.player));
    wasShown.current = shown;
  }, [shown]);
}

/** All that can be done to a game of free play, and the computer's part in it. */
export function useFreeGame(tools: Tools, game: FreeGame, view: View, moving: boolean) {
  const { adviser } = tools;
  const state = stateOf(game);
  const over = resultOf(game, view) !== '*';
  const thinking = !over && isComputers(game, view.side);
  /** Each entry may be redone only from the state that its undo left. */
  const [redoes, setRedoes] = useState<{ from: string; to: Standing }[]>([]);
  const [word, setWord] = useState<{ state: string; hint?: Advice; text?: string }>();
  const stopAsking = useRef<() => void>(undefined);

  function advance(change: (game: FreeGame) => Partial<FreeGame>) {
    setRedoes([]);
    amend(game, change);
  }
  const playTurn = (turn: string) =>
    advance(({ line, left, increment }) => ({
      line: lineWith(line, turn),
      chain: [],
      left: { ...left, [view.side]: left[view.side] + increment },
    }));
  const settle = (settled: Settlement) => advance(() => ({ settled }));

  useClock(game, view, !over && !moving);
  useEnding(tools, game, view, moving);
  useEffect(() => {
    if (!thinking || moving) return () => stopAsking.current?.();
    const { line, level, start, increment, left } = game;
    const time = start > 0 ? { left: left[view.side], increment } : undefined;
    const seed = randomSeed();
    return adviser.ask({ kind: 'turn', line, level, seed, time }, ({ turn }) => playTurn(turn));
  }, [state, thinking && !moving]);

  const earlier = undone(game, view);
  const later = redoes.at(-1)?.from === state ? redoes.at(-1)?.to : undefined;
  const outOfTime = game.settled?.reason === 'time';
  const mayAct = !over && !thinking;
  return {
    over,
    thinking,
    word: word?.state === state ? word : undefined,
    playTurn,
    playChain: (chain: string[]) => advance(() => ({ chain })),
    flip: () => amend(game, ({ flipped }) => ({ flipped: !flipped })),
    undo:
      earlier &&
      (() => {
        const { line, chain, settled } = game;
        setRedoes([
          ...redoes,
          { from: stateOf({ ...game, ...earlier }), to: { line, chain, settled } },
        ]);
        // A game taken up again after a loss on time goes on with no clock.
        amend(game, () => ({ ...earlier, ...(outOfTime && { start: 0 }) }));
      }),
    redo:
      later &&
      (() => {
        setRedoes(redoes.slice(0, -1));
        amend(game, () => later);
      }),
    hint:
      mayAct && game.chain.length === 0
        ? () => {
            setWord({ state, text: words.free.hinting });
            stopAsking.current = adviser.ask({ kind: 'hint', line: game.line }, (hint) =>
              setWord({ state, hint, text: words.free.hintIs(hint.turn) }),
            );
          }
        : undefined,
    resign() {
      const loser = game.level === PERSON ? view.side : game.player;
      settle({ result: winFor(otherSide(loser)), reason: 'resigned' });
    },
    /** Between two people, call it once both have agreed. */
    draw: mayAct
      ? () => {
          const agree = () => settle({ result: '1/2-1/2', reason: 'agreed' });
          if (game.level === PERSON) return agree();
          setWord({ state, text: words.free.considering });
          stopAsking.current = adviser.ask(
            { kind: 'draw', line: game.line, side: otherSide(game.player) },
            (agreed) => (agreed ? agree() : setWord({ state, text: words.free.declined })),
          );
        }
      : undefined,
  };
}

export type FreeActions = ReturnType<typeof useFreeGame>;
