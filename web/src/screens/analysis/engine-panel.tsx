import { useEffect, useState } from 'preact/hooks';
import { adviser } from '../../core/study';
import { choose } from '../../data/documents/profile';
import { words } from '../../messages/study';
import { type Analysis, type BestLine, CERTAIN, type View } from '../../terms';
import { useVisible } from '../../ui/use-visible';

/** The master's latest word on this position, while it is on screen. */
export function useAnalysis(view: View, on: boolean): Analysis | undefined {
  const [latest, setLatest] = useState<{ view: View; analysis: Analysis }>();
  const running = useVisible() && on && view.outcome.result === '*';
  useEffect(() => {
    if (running)
      return adviser.ask({ kind: 'analyse', line: view.line }, (analysis) =>
        setLatest({ view, analysis }),
      );
  }, [view, running]);
  return on && latest?.view === view ? latest.analysis : undefined;
}

/** A lead under this many hundredths of a stone is called level. */
const LEVEL = 5;

function verdictOf({ score, verdict, endsIn, captureIn, onCount }: BestLine): string {
  const text = words.analysis;
  if (verdict === 'draw') return words.results['1/2-1/2'];
  if (verdict && onCount) return text.wins(verdict) + text.onCount;
  if (verdict)
    return (
      text.wins(verdict) +
      (endsIn ? text.endsIn(endsIn) : captureIn ? text.captureIn(captureIn) : '')
    );
  if (Math.abs(score) < LEVEL) return text.level;
  return `${words.sides[score > 0 ? 'white' : 'black']} ${text.stones(Math.abs(score))}`;
}

const scoreOf = ({ score, verdict }: BestLine) =>
  verdict ? { white: '1–0', black: '0–1', draw: '½–½' }[verdict] : words.analysis.stones(score);

const FINAL_CHANCES = { '1-0': CERTAIN, '0-1': 0, '1/2-1/2': CERTAIN / 2, '*': undefined };

interface Props {
  view: View;
  analysis: Analysis | undefined;
  /** Whether the engine is on. With none, there is no switch. */
  on: boolean | undefined;
}

export function EvaluationBar({ view, analysis, on }: Props) {
  const best = analysis?.lines[0];
  const { result } = view.outcome;
  const whiteChances = FINAL_CHANCES[result] ?? (on === false ? CERTAIN / 2 : best?.whiteChances);
  // It rests where it was until the next answer, so that it does not swing back to the middle.
  const [resting, setResting] = useState(CERTAIN / 2);
  useEffect(() => setResting((old) => whiteChances ?? old), [whiteChances]);
  return (
    <section class="evaluation" aria-label={words.analysis.evaluation}>
      <p>
        <b>{result === '*' ? best && verdictOf(best) : words.results[result]}</b>{' '}
        <span class="aside">
          {analysis?.exact
            ? words.analysis.exact
            : analysis
              ? words.analysis.depth(words.rules[view.line.rules], analysis.depth)
              : words.rules[view.line.rules]}
        </span>
      </p>
      <div class="bar" aria-hidden="true">
        <div style={{ width: `${(100 * (whiteChances ?? resting)) / CERTAIN}%` }} />
      </div>
      {on !== undefined && (
        <button
          type="button"
          role="switch"
          class="row aside switch"
          aria-checked={on}
          onClick={() => choose({ engine: !on })}
        >
          {words.analysis.engine}
        </button>
      )}
    </section>
  );
}

interface LinesProps {
  analysis: Analysis | undefined;
  onPlay: (turn: string) => void;
  /** With the place of the line that is pointed at. */
  onPoint: (place?: number) => void;
}

export function BestLines({ analysis, onPlay, onPoint }: LinesProps) {
  return (
    <ol class="best-lines" aria-label={words.analysis.bestTurns}>
      {analysis?.lines.map((line, place) => (
        <li key={place}>
          <button
            type="button"
            class={`row place-${place}`}
            onClick={() => {
              onPoint();
              onPlay(line.turn);
            }}
            onPointerEnter={({ pointerType }) => pointerType === 'mouse' && onPoint(place)}
            onPointerLeave={() => onPoint()}
            onFocus={({ currentTarget }) =>
              currentTarget.matches(':focus-visible') && onPoint(place)
            }
            onBlur={() => onPoint()}
          >
            <span class="place">{place + 1}</span> <b>{scoreOf(line)}</b>{' '}
            <span class="turns">
              {line.turn} <span class="aside">{line.onward.slice(0, 6).join(' ')}</span>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
