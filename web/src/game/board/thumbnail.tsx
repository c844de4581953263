// A small picture of a board, cheap enough for dozens on a screen: a few paths, with no filter or
// gradient. Each stone is a stroke of no length with round ends.

import { useMemo } from 'preact/hooks';
import { useObserved } from '../../base/observable';
import { attempt, WasmError } from '../../core/calls';
import { geometryOf } from '../../core/game';
import { keyOf } from '../../core/lines';
import { readGame, studyWasm } from '../../core/study';
import { type Line, type Point, type RulesName, SIDES, type Side } from '../../terms';
import { Layout } from './layout';
import { chosenLook } from './look';
import { linesPath } from './surface';

interface Props {
  rules: RulesName;
  stones: Record<Side, Point[]>;
  /** Seen from Black's side. */
  flipped?: boolean | undefined;
}

/** It is decoration, and fills its box as far as its shape allows. */
export function Thumbnail({ rules, stones, flipped = false }: Props) {
  const { layout, lines } = useMemo(() => {
    const layout = new Layout(geometryOf(rules), undefined, { flipped });
    return { layout, lines: linesPath(layout) };
  }, [rules, flipped]);
  const look = useObserved(chosenLook);
  const { width, height } = layout;
  const dots = (points: Point[]) =>
    points
      .map((point) => layout.place(point))
      .map(({ x, y }) => `M${x} ${y}h0`)
      .join('');
  return (
    <svg
      class="thumbnail"
      style={look?.colours}
      viewBox={`0 0 ${width} ${height + 14}`}
      aria-hidden="true"
    >
      <rect class="side" y="14" width={width} height={height} rx="36" />
      <rect class="top" width={width} height={height} rx="36" />
      {look && <rect fill="var(--dusk)" width={width} height={height} rx="36" />}
      <path class="lines" d={lines} />
      <path class="shadows" d={dots([...stones.white, ...stones.black])} />
      {SIDES.map((side) => (
        <g key={side} class={side}>
          <path d={dots(stones[side])} />
          <path class="shine" d={dots(stones[side])} />
        </g>
      ))}
    </svg>
  );
}

const NO_STONES = { white: [], black: [] };

/** The board at the end of a line. For a bare position, give it as the start of a line. */
export function LineThumbnail({ line, flipped }: { line: Line } & Pick<Props, 'flipped'>) {
  const view = useMemo(() => attempt(() => studyWasm.view(line)), [keyOf(line)]);
  const stones = view instanceof WasmError ? NO_STONES : view.board;
  return <Thumbnail rules={line.rules} stones={stones} flipped={flipped} />;
}

/** A stored game as it stands, or as it ended. */
export function GameThumbnail({ game }: { game: { record: string; flipped?: boolean } }) {
  const read = useMemo(() => readGame(game), [game.record]);
  if (read instanceof WasmError) return <Thumbnail rules="traditional" stones={NO_STONES} />;
  return <LineThumbnail line={read.line} flipped={game.flipped} />;
}
