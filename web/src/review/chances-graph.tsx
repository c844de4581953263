import { words } from '../messages/study';
import type { Verdict } from '../wasm/coach-types';
import { CERTAIN } from '../wasm/constants';

interface Props {
  verdicts: Verdict[];
  turns: number;
  /** How many turns have been played on the board. */
  at: number;
  onGo: (at: number) => void;
}

/** White's chances after each turn. A slider lies unseen over it, for fingers and keys alike. */
export function ChancesGraph({ verdicts, turns, at, onGo }: Props) {
  const [first] = verdicts;
  const opening =
    first && (first.side === 'white' ? first.bestChances : CERTAIN - first.bestChances);
  const series = [opening ?? CERTAIN / 2, ...verdicts.map(({ whiteChances }) => whiteChances)];
  const curve = series
    .map((whiteChances, played) => `L${played} ${CERTAIN - whiteChances}`)
    .join('');
  const across = (played: number) => `${(100 * played) / turns}%`;
  const whiteChances = series[at];
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${turns} ${CERTAIN}`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="black" width={verdicts.length} height={CERTAIN} />
        <path class="white" d={`M0 ${CERTAIN}${curve}V${CERTAIN}z`} />
        <path class="even" d={`M0 ${CERTAIN / 2}H${turns}`} />
        <path class="cursor" d={`M${at} 0V${CERTAIN}`} />
      </svg>
      {verdicts.map(
        ({ grade, fault, whiteChances }, index) =>
          fault && (
            <span
              key={index}
              class={`dot ${grade}`}
              style={{ left: across(index + 1), bottom: `${(100 * whiteChances) / CERTAIN}%` }}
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
