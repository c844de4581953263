import type { TargetedPointerEvent } from 'preact';
import { words } from '../../messages/study';
import { CERTAIN, type Review } from '../../terms';
import { graphScale } from './graph-scale';

interface Props {
  verdicts: Review['verdicts'];
  turns: number;
  /** How many turns have been played on the board. */
  at: number;
  onGo: (at: number) => void;
}

/** White's chances after each turn. A slider lies unseen over it, for keys and screen readers. */
export function ChancesGraph({ verdicts, turns, at, onGo }: Props) {
  const [first] = verdicts;
  const opening =
    first && (first.side === 'white' ? first.bestChances : CERTAIN - first.bestChances);
  const series = [
    opening,
    ...Array.from({ length: turns }, (_, turn) => verdicts[turn]?.whiteChances),
  ];
  const scale = graphScale(series);
  const across = (played: number) => 100 * (scale[played] ?? 1);
  const known = [...series.entries()].flatMap(([played, whiteChances]) =>
    whiteChances === undefined ? [] : [{ x: across(played), y: CERTAIN - whiteChances }],
  );
  const left = known[0]?.x ?? 100;
  const curve = known.map(({ x, y }) => `L${x} ${y}`).join('');
  const whiteChances = series[at];
  function follow({ buttons, clientX, currentTarget }: TargetedPointerEvent<HTMLElement>) {
    if (buttons === 0) return;
    const { x, width } = currentTarget.getBoundingClientRect();
    const distances = scale.map((share) => Math.abs(x + share * width - clientX));
    onGo(distances.indexOf(Math.min(...distances)));
  }
  return (
    <div class="graph" onPointerDown={follow} onPointerMove={follow}>
      <svg viewBox={`0 0 100 ${CERTAIN}`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="black" x={left} width={100 - left} height={CERTAIN} />
        <path class="white" d={`M${left} ${CERTAIN}${curve}V${CERTAIN}z`} />
        <path class="even" d={`M0 ${CERTAIN / 2}H100`} />
        <path class="cursor" d={`M${across(at)} 0V${CERTAIN}`} />
      </svg>
      {verdicts.map(
        (verdict, index) =>
          verdict?.fault && (
            <span
              key={index}
              class={`marker ${verdict.grade}`}
              style={{
                left: `${across(index + 1)}%`,
                bottom: `${(100 * verdict.whiteChances) / CERTAIN}%`,
              }}
            />
          ),
      )}
      <input
        type="range"
        min={0}
        max={turns}
        value={at}
        aria-label={words.review.graph}
        aria-valuetext={
          whiteChances === undefined ? undefined : `${at}: ${words.chances(whiteChances)}`
        }
        onInput={({ currentTarget }) => onGo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
