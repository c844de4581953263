import { useEffect, useRef, useState } from 'preact/hooks';
import { attempt, WasmError } from '../../core/calls';
import { keyOf, lineWith, otherSide, randomSeed, winFor } from '../../core/lines';
import type { Tools } from '../../core/tools';
import {
  type FreeGame,
  hasTwoPlayers,
  PERSON,
  storeGame,
  storeOf,
} from '../../data/documents/free-game';
import { noteFinished, type Opponent } from '../../data/documents/history';
import { taughtTurn } from '../../game/exercise/openings';
import type { Send } from '../../game/play/use-controller';
import { useResultSound } from '../../game/play/use-playback';
import { words } from '../../messages/study';
import type { Advice } from '../../terms/study-types';
import type { View } from '../../terms/types';
import { useVisible } from '../../ui/use-visible';

const TICK_MS = 200;

/** It is the same for two views of a game that differ only in their clocks. */
const momentOf = ({ line, chain, outcome }: View) => [keyOf(line), chain, outcome.result].join(' ');

/** Gives the stored game an event, unless it has moved on since `seen`, in this tab or another. */
function sender({ studyWasm }: Tools, shown: FreeGame, seen: View): Send {
  return (kind, detail = '') => {
    const { game } = storeOf(shown).value;
    if (game?.id !== shown.id) return undefined;
    const present = attempt(() => studyWasm.sessionRestore(game.saved));
    if (present instanceof WasmError || momentOf(present) !== momentOf(seen)) return undefined;
    // Every window reads the same calendar clock, so no time is charged twice.
    const { saved, refusal } = studyWasm.sessionApply(game.saved, kind, detail, Date.now());
    if (saved !== game.saved)
      storeGame({ ...game, saved, helped: game.helped === true || kind === 'undo' });
    return refusal;
  };
}

/** The clocks run only while the game is on screen and waiting for its next step. */
function useTicks(view: View, send: Send, moving: boolean) {
  const running = useVisible() && !moving && view.clocks && view.phase !== 'over';
  useEffect(() => {
    if (!running) return;
    // A page that was closed could not pause them.
    send('pause');
    send('tick');
    const timer = setInterval(() => send('tick'), TICK_MS);
    return () => clearInterval(timer);
  }, [Boolean(running), momentOf(view)]);
  useEffect(() => void (running || send('pause')), [Boolean(running)]);
}

/** Tells apart two endings of one game, which undo makes possible. */
const digest = (text: string) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);

function useHistory({ studyWasm }: Tools, game: FreeGame, view: View) {
  const { id, level, player, names, helped } = game;
  const { line, outcome } = view;
  useEffect(() => {
    if (outcome.result === '*' || game.practice) return;
    const opponent: Opponent =
      level === PERSON ? { kind: 'person', names } : { kind: 'level', level };
    const record = studyWasm.writeRecord(line, outcome.result, names?.white, names?.black);
    noteFinished(
      { id, opponent, player, record, helped },
      `${id} ${digest(line.turns.join())} ${outcome.result}`,
    );
  }, [momentOf(view)]);
}

/** Drives the stored game's session: its clocks, its history, and the computer's part in it. */
export function useFreeGame(tools: Tools, game: FreeGame, view: View, moving: boolean) {
  const { adviser } = tools;
  const { line, phase, side, clocks } = view;
  const moment = momentOf(view);
  const send = sender(tools, game, view);
  const [word, setWord] = useState<{ moment: string; hint?: Advice; text: string }>();
  const stopHinting = useRef<() => void>(undefined);
  useTicks(view, send, moving);
  useHistory(tools, game, view);
  useResultSound(
    phase === 'over' && !moving,
    hasTwoPlayers(game) || view.outcome.result === winFor(game.player),
  );

  const replies = phase === 'opponent' && !moving;
  useEffect(() => {
    if (!replies) return () => stopHinting.current?.();
    if (game.practice) {
      void tools.opponent
        .reply({ ...game.practice, position: view.position })
        .then(({ turn }) => send('turn', turn));
      return undefined;
    }
    const time = { left: clocks?.[side], increment: clocks?.increment };
    return adviser.ask(
      { kind: 'turn', line, level: game.level, seed: randomSeed(), ...time },
      ({ turn }) => send('turn', turn),
    );
  }, [moment, replies]);

  const considers = game.level !== PERSON && view.offerer !== undefined && phase !== 'opponent';
  useEffect(() => {
    if (!considers) return;
    const computer = otherSide(game.player);
    setWord({ moment, text: words.free.considering });
    return adviser.ask({ kind: 'draw', line, side: computer }, (agreed) => {
      setWord({ moment, text: words.free.declined });
      send(agreed ? 'acceptDraw' : 'declineDraw', computer);
    });
  }, [moment, considers]);

  function hint() {
    storeGame({ ...(storeOf(game).value.game ?? game), helped: true });
    const taught = game.practice && taughtTurn(game.practice.streak, line);
    if (taught) {
      const hint = { turn: taught, steps: tools.studyWasm.view(lineWith(line, taught)).latest };
      return setWord({ moment, hint, text: words.practice.taught(taught) });
    }
    setWord({ moment, text: words.free.hinting });
    stopHinting.current = adviser.ask({ kind: 'hint', line }, (hint) =>
      setWord({ moment, hint, text: words.free.hintIs(hint.turn) }),
    );
  }
  return {
    send,
    word: word?.moment === moment ? word : undefined,
    hint: phase === 'player' && !view.chain && !considers ? hint : undefined,
  };
}
