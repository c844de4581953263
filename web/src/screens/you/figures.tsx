import { useObserved } from '../../base/observable';
import { profile } from '../../data/documents/profile';
import { progress } from '../../data/documents/progress';
import { daysInARow } from '../../data/documents/results';
import { words } from '../../messages/study';
import { LEVELS, type PlayingRating } from '../../terms';
import { useToday } from '../../ui/use-today';

/** A player's progress at a glance. */
export function Figures({ rating }: { rating: PlayingRating | undefined }) {
  const { beaten, days } = useObserved(progress);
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
