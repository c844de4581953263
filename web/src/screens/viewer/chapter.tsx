// One game: its board, the buttons that go through it, and its text.
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type GameTree, type Geometry, isPlacing, type Side } from '../../terms';
import { Drawing, IconButton } from '../../ui/icon';
import { FLIP_PATH } from '../../ui/study-icons';
import { Diagram } from './diagram';
import { Comment, Line } from './text';
import { lineFrom, type Node, treeOf, wayTo } from './tree';
import { words } from './words';

/** Of turns. More would hold a phone up for seconds, so their variations open one at a time. */
const MOST_WRITTEN_OUT = 2000;

type Way = 'first' | 'previous' | 'next' | 'last';

/** Up and down are left for scrolling. */
const KEYS: Record<string, Way> = {
  Home: 'first',
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  End: 'last',
};

function spokenTurn({ steps }: Node): string {
  const [first] = steps;
  if (!first) return words.start;
  return isPlacing(first) ? words.placed(first.side, first.to) : words.played(first.side, steps);
}

function spoken(node: Node): string {
  const { text, arrows, points } = node.comment;
  const drawn = [
    ...arrows.map(({ pen, from, to }) => words.arrow(pen, from, to)),
    ...points.map(({ pen, point }) => words.point(pen, point)),
  ];
  return [spokenTurn(node), text, ...drawn].filter(Boolean).join(' ');
}

/** Only the pane scrolls. `scrollIntoView` would move the page around the frame too. */
function bringIntoView(pane: HTMLElement, turn: HTMLElement | null): void {
  const top = turn?.offsetTop ?? 0;
  const lookAhead = Math.min(pane.clientHeight * 0.75, 120);
  if (top < pane.scrollTop || top + lookAhead > pane.scrollTop + pane.clientHeight)
    pane.scrollTop = top - pane.clientHeight / 8;
}

interface Props {
  game: GameTree;
  geometry: Geometry;
  caption: string;
  /** The side that has to find the turns, if it is an exercise. */
  solver: Side | undefined;
  nearSide: Side | undefined;
  /** How many turns of the main line have been played when it opens. */
  firstTurn: number;
  onNextChapter: (() => void) | undefined;
}

export function Chapter(props: Props) {
  const { game, geometry, caption, solver, nearSide, firstTurn, onNextChapter } = props;
  const { root, mainLine } = useMemo(() => treeOf(game), [game]);
  const question =
    solver && mainLine.find(({ children }) => children[0]?.steps[0]?.side === solver);
  const opening = (firstTurn > 0 ? (mainLine[firstTurn] ?? mainLine.at(-1)) : question) ?? root;
  const [{ node, from }, setPlace] = useState<{ node: Node; from?: Node }>({ node: opening });
  const [flipped, setFlipped] = useState(nearSide === 'black');
  const pane = useRef<HTMLElement>(null);
  // An exercise keeps its answer back until the reader goes past the question.
  const lead = wayTo(question);
  const hasSeenAnswer = useRef(false);
  hasSeenAnswer.current ||= !lead.includes(node);
  const isUnsolved = solver && !hasSeenAnswer.current;
  const goTo = useCallback(
    (next: Node) => setPlace(({ node }) => ({ node: next, from: node })),
    [],
  );

  const unfolded =
    game.nodes.length > MOST_WRITTEN_OUT ? new Set([...mainLine, ...wayTo(node)]) : undefined;

  const [next] = node.children;
  const leads: Record<Way, Node | undefined> = {
    first: node.parent && root,
    previous: node.parent,
    next,
    last: next && lineFrom(next).at(-1),
  };
  const go = (way: Way) => leads[way] && goTo(leads[way]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const way = KEYS[event.key];
      const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!way || isModified || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      go(way);
    }
    addEventListener('keydown', onKeyDown);
    if (pane.current) {
      const turn = pane.current.querySelector<HTMLElement>('[aria-current]');
      bringIntoView(pane.current, turn);
      if (document.activeElement?.matches('.turn'))
        (turn ?? pane.current).focus({ preventScroll: true });
    }
    return () => removeEventListener('keydown', onKeyDown);
  }, [node]);

  function reveal() {
    pane.current?.focus({ preventScroll: true });
    goTo(mainLine[lead.length] ?? node);
  }
  return (
    <>
      <Diagram
        {...{ geometry, node, flipped }}
        plays={from !== undefined && from === node.parent}
        onTap={isUnsolved ? undefined : () => go('next')}
      />
      <div class="row controls">
        {Object.values(KEYS).map((way) => (
          <IconButton
            key={way}
            icon={way}
            label={words[way]}
            unavailable={!leads[way]}
            onClick={() => go(way)}
          />
        ))}
        <IconButton
          icon={<Drawing path={FLIP_PATH} />}
          label={words.flip}
          onClick={() => setFlipped(!flipped)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section ref={pane} class="text" aria-label={words.turns} tabIndex={0}>
        {caption && (
          <p class="aside" dir="auto">
            {caption}
          </p>
        )}
        <Comment node={root} />
        {isUnsolved && node !== root && <Comment node={node} />}
        {!root.children[0] && game.result === '*' && (
          <p class="strong">{words.toMove(game.toMove)}</p>
        )}
        {isUnsolved ? (
          <p class="row task">
            {words.find(solver)}
            <button type="button" class="button small" onClick={reveal}>
              {words.showAnswer}
            </button>
          </p>
        ) : (
          <>
            {root.children[0] && (
              <Line first={root.children[0]} current={node} unfolded={unfolded} onChoose={goTo} />
            )}
            {game.result !== '*' && <p class="strong">{words.results[game.result]}</p>}
          </>
        )}
        {onNextChapter && (
          <button type="button" class="link" onClick={onNextChapter}>
            {words.nextChapter}
          </button>
        )}
      </section>
      <p class="unseen" aria-live="polite">
        {from && spoken(node)}
      </p>
    </>
  );
}
