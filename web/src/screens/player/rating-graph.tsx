import { useId, useState } from 'preact/hooks';
import { RatingFigure } from '../../game/player/player-badge';
import { messages, words } from '../../messages/study';
import { type Api, FIRST_RATING } from '../../terms';
import { ColumnHeads } from '../../ui/column-heads';

type Point = Api['RatingGraph'][number];

const GRID_STEPS = [25, 50, 100, 200, 500];
const MOST_BANDS = 4;

/** Round ratings, lowest first, between which all of these lie. */
function gridFor(ratings: number[]): number[] {
  const [least, most] = [Math.min(...ratings) - 5, Math.max(...ratings) + 5];
  const bands = (size: number) => Math.ceil(most / size) - Math.floor(least / size);
  const step = GRID_STEPS.find((size) => bands(size) <= MOST_BANDS) ?? 1000;
  return Array.from({ length: bands(step) + 1 }, (_, i) => (Math.floor(least / step) + i) * step);
}

function PointTable({ points }: { points: Point[] }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary class="aside">{words.ratings.asTable}</summary>
      {isOpen && (
        <table class="standings">
          <ColumnHeads names={words.ratings.columns} />
          <tbody>
            {[...points].reverse().map((point) => (
              <tr key={point.games}>
                <td>{point.games}</td>
                <td>{messages.date(point.date)}</td>
                <td>
                  <RatingFigure {...point} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}

/** It runs by games and not by dates, so that a pause leaves no gap. A finger reads any point. */
export function RatingGraph({ points }: { points: Point[] }) {
  const [touched, setTouched] = useState<Point>();
  const fade = useId();
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) return null;
  const line = [{ ...first, games: 0, rating: FIRST_RATING, provisional: true }, ...points];
  const grid = gridFor(line.map(({ rating }) => rating));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const x = ({ games }: Point) => (100 * games) / last.games;
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const at = (point: Point) => `${x(point).toFixed(2)} ${y(point.rating).toFixed(2)}`;
  const stretches = (provisional: boolean) =>
    line
      .map((point, i) => `${i > 0 && point.provisional === provisional ? 'L' : 'M'}${at(point)}`)
      .join('');

  function touch({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (point: Point) => Math.abs(x(point) - (100 * (clientX - left)) / width);
    setTouched(points.reduce((one, other) => (distance(other) < distance(one) ? other : one)));
  }

  const marked = touched ?? last;
  const text = words.ratings;
  return (
    <>
      <figure class="rating-graph">
        <ol class="axis" aria-hidden="true">
          {grid.map((rating) => (
            <li key={rating}>{rating}</li>
          ))}
        </ol>
        <div
          class="plot"
          aria-hidden="true"
          onPointerDown={touch}
          onPointerMove={touch}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setTouched(undefined)}
        >
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <linearGradient id={fade} x2="0" y2="1">
              <stop offset="0" stop-color="currentColor" stop-opacity="0.3" />
              <stop offset="1" stop-color="currentColor" stop-opacity="0.02" />
            </linearGradient>
            <path class="grid" d={grid.map((rating) => `M0 ${y(rating)}H100`).join('')} />
            <path fill={`url(#${fade})`} d={`M0 100L${line.map(at).join('L')}V100z`} />
            <path class="course provisional" d={stretches(true)} />
            <path class="course" d={stretches(false)} />
          </svg>
          <i style={{ left: `${x(marked)}%`, top: `${y(marked.rating)}%` }} />
        </div>
        <div class="row span" aria-hidden="true">
          <span>{messages.date(first.date)}</span>
          <span>{messages.date(last.date)}</span>
        </div>
        <figcaption class="aside">
          {touched ? (
            <>
              <RatingFigure {...touched} /> · {text.afterGame(touched.games)} ·{' '}
              {messages.date(touched.date)}
            </>
          ) : (
            text.graph(FIRST_RATING, last.rating, last.games)
          )}
        </figcaption>
      </figure>
      <PointTable points={points} />
    </>
  );
}
