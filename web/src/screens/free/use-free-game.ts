import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { streakOpponent } from '../../core/game';
import { keyOf, lineWith, otherSide, winFor } from '../../core/lines';
import { adviser, studyWasm } from '../../core/study';
import { addressOfFreeGame, hasTwoPlayers, openNewGame } from '../../data/documents/free-game';
import {
  courseOf,
  type Game,
  games,
  type ListedGame,
  listOf,
  playOf,
  resultOf,
  storeGame,
} from '../../data/documents/games';
import { useRoute } from '../../data/route';
import { to } from '../../data/routes';
import { hashOf } from '../../data/store/document';
import { taughtTurn } from '../../game/exercise/openings';
import type { Send } from '../../game/play/use-controller';
import { useLeisure } from '../../game/play/use-leisure';
import { useResultSound } from '../../game/play/use-playback';
import { words } from '../../messages/study';
import type { Advice, EventKind, Line, Session, View } from '../../terms';
import { useVisible } from '../../ui/use-visible';

const TICK_MS = 200;
/** A longer wait between two ticks is a sleep, which is charged to nobody. */
const SLEEP_MS = 5000;
const TOUCHES = ['pointerdown', 'keydown'];

/** The answer to the latest event, which spares replaying the record that it was saved as. */
let latest: Session | undefined;

const sessionOf = (record: string) =>
  latest?.saved === record ? latest : studyWasm.sessionRestore(record);

/**
 * The game of this sort that the address names, or else the last one played. The bare address gives
 * way to that game's own, so that each tab stays with its game.
 */
export function useStoredGame(isOfSort: (game: Game) => boolean) {
  const [, part, named] = useRoute();
  const game = listOf(useObserved(games)).find(
    (one) => isOfSort(one) && (part === 'game' ? one.id === named : !one.next),
  );
  const view = useMemo(() => game && attempt(() => sessionOf(game.record)), [game?.record]);
  useLayoutEffect(() => {
    if (game && !part) location.replace(addressOfFreeGame(game));
  }, [game?.id, part]);
  return game && view && !(view instanceof WasmError) ? { game, view } : undefined;
}

/** It is the same for two views of a game that differ only in their clocks. */
const momentOf = ({ line, chain, outcome }: View) => [keyOf(line), chain, outcome.result].join(' ');

/**
 * An ending that counted against a level stays in History when it is taken back, and play goes on
 * in a new game, until it comes to that ending again. Any other game has only its latest ending.
 */
function storeEvent(game: ListedGame, record: string, kind: EventKind): void {
  const after = { ...playOf(game), record, helped: game.helped || kind === 'undo' };
  const counted = game.ended && !game.helped && game.opponent.kind === 'level';
  const isRedone = (one: ListedGame) => one.next === game.id && courseOf(one) === courseOf(after);
  const redone =
    resultOf(after) !== '*' &&
    !game.notes &&
    game.opponent.kind === 'level' &&
    listOf().find(isRedone);
  if (counted && kind === 'undo')
    storeGame(game.id, { next: openNewGame({ ...after, next: undefined }) });
  else if (redone) {
    storeGame(redone.id, { next: undefined });
    games.remove(game.id);
    location.replace(to('play', 'game', redone.id));
  } else storeGame(game.id, { record, helped: after.helped });
}

const facesOf = ({ clocks }: Session) =>
  clocks && [clocks.white, clocks.black].map((left) => Math.ceil(left / 1000)).join();

/**
 * Whether a turn has come from another device or window since this page was last touched. The player
 * is then over there. `notePlayed` is for the turns that are played here.
 */
function usePlayedElsewhere({ line }: View) {
  const [isElsewhere, setElsewhere] = useState(false);
  const known = useRef({ turns: line.turns.length }).current;
  useLayoutEffect(() => {
    if (line.turns.length > known.turns) setElsewhere(true);
    known.turns = line.turns.length;
  }, [line.turns.length]);
  useEffect(() => {
    const touch = () => setElsewhere(false);
    for (const type of TOUCHES) addEventListener(type, touch, true);
    return () => {
      for (const type of TOUCHES) removeEventListener(type, touch, true);
    };
  }, []);
  const notePlayed = (after: View) => {
    known.turns = after.line.turns.length;
  };
  return { isElsewhere, notePlayed };
}

/**
 * Gives the stored game an event, unless it has moved on since `seen`, in this tab or another. The
 * clocks run on monotonic time, and only while the game is being played on this screen and waits for
 * its next step.
 */
function useSender(id: string, seen: View, moving: boolean): Send {
  const { isElsewhere, notePlayed } = usePlayedElsewhere(seen);
  const isHere = useVisible() && !isElsewhere;
  const running = isHere && !moving && seen.clocks !== undefined && seen.phase !== 'over';
  /** The time that is owed since `record` was stored. Another window's change settles it too. */
  const watch = useRef({ record: '', owedMs: 0, readAt: Number.NEGATIVE_INFINITY }).current;
  const send: Send = (kind, detail = '') => {
    const game = games.value.get(id);
    // The core counts from its last tick, and takes a time of 0 for a pause.
    const before =
      game &&
      attempt(() =>
        seen.clocks ? studyWasm.sessionApply(game.record, 'tick', '', 1) : sessionOf(game.record),
      );
    if (!before || before instanceof WasmError || momentOf(before) !== momentOf(seen)) return;
    const now = performance.now();
    if (now - watch.readAt < SLEEP_MS) watch.owedMs += now - watch.readAt;
    if (watch.record !== game.record) watch.owedMs = 0;
    watch.readAt = running && kind !== 'pause' ? now : Number.NEGATIVE_INFINITY;
    const after = studyWasm.sessionApply(before.saved, kind, detail, 1 + watch.owedMs);
    const isNews =
      kind === 'tick' ? facesOf(after) !== facesOf(before) : after.saved !== before.saved;
    watch.record = isNews ? after.saved : game.record;
    if (isNews) {
      watch.owedMs = 0;
      latest = after;
      notePlayed(after);
      storeEvent({ ...game, id }, after.saved, kind);
    }
    return after.refusal;
  };
  useEffect(() => {
    if (!running) return;
    send('tick');
    const timer = setInterval(() => send('tick'), TICK_MS);
    return () => {
      clearInterval(timer);
      send('pause');
      watch.readAt = Number.NEGATIVE_INFINITY;
    };
  }, [running, momentOf(seen)]);
  return send;
}

/** Two devices that show the same game draw the same lots, so that their replies do not fork it. */
const replySeedOf = (id: string, line: Line) =>
  Number.parseInt(hashOf(id + keyOf(line)), 36) % 2 ** 31;

/** Drives the stored game's session: its clocks, and the computer's part in it. */
export function useFreeGame(game: ListedGame, view: View, moving: boolean) {
  const { line, phase, side, clocks } = view;
  const moment = momentOf(view);
  const send = useSender(game.id, view, moving);
  const { opponent } = game;
  const [word, setWord] = useState<{ moment: string; hint?: Advice; text: string }>();
  const stopHinting = useRef<() => void>(undefined);
  useResultSound(
    phase === 'over' && !moving,
    hasTwoPlayers(game)
      ? view.outcome.result !== '1/2-1/2'
      : view.outcome.result === winFor(game.player),
  );

  useLeisure(view, opponent.kind === 'practice');

  const replies = phase === 'opponent' && !moving;
  useEffect(() => {
    if (!replies) return () => stopHinting.current?.();
    if (opponent.kind === 'practice') {
      void streakOpponent
        .reply({ streak: opponent.streak, seed: opponent.seed, position: view.position })
        .then(({ turn }) => send('turn', turn));
      return undefined;
    }
    if (opponent.kind !== 'level') return undefined;
    const time = { left: clocks?.[side], increment: clocks?.increment };
    return adviser.ask(
      { kind: 'turn', line, level: opponent.level, seed: replySeedOf(game.id, line), ...time },
      ({ turn }) => send('turn', turn),
    );
  }, [moment, replies]);

  const considers = opponent.kind === 'level' && view.offerer !== undefined && phase !== 'opponent';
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
    storeGame(game.id, { helped: true });
    const taught = opponent.kind === 'practice' && taughtTurn(opponent.streak, line);
    if (taught) {
      const hint = { turn: taught, steps: studyWasm.view(lineWith(line, taught)).latest };
      return setWord({ moment, hint, text: words.practice.taught(taught) });
    }
    setWord({ moment, text: words.free.hinting });
    stopHinting.current = adviser.hint(line, (hint) =>
      setWord({ moment, hint, text: words.free.hintIs(hint.turn) }),
    );
  }
  return {
    send,
    word: word?.moment === moment ? word : undefined,
    hint: phase === 'player' && !view.chain && !considers ? hint : undefined,
  };
}
