import { words } from '../messages/study';
import { profile } from '../storage/profile';
import { progress } from '../storage/progress';
import { useObserved } from '../ui/observable';
import { useToday } from '../ui/use-today';
import type { PlayingRating } from '../wasm/coach-types';
import { LEVELS } from '../wasm/constants';
import { daysInARow } from './results';

/** A player's progress at a glance. */
export function Figures({ rating }: { rating: PlayingRating | undefined }) {
  const { beaten = [], days = [] } = useObserved(progress);
  const text = words.progress;
  const figures = [
    [text.best, useObserved(profile).best],
    [text.days, daysInARow(days, useToday())],
    [text.beaten, `${beaten.length}/${LEVELS}`],
    [text.rating, rating?.rating ?? '–'],
  ] as const;
  return (
    <dl class="figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
