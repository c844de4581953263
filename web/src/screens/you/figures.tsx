import { addDays } from '../../base/day';
import { useObserved } from '../../base/observable';
import { profile } from '../../data/documents/profile';
import { progress } from '../../data/documents/progress';
import { daysInARow } from '../../data/documents/results';
import { Face, StreakFace } from '../../game/faces/face';
import { words } from '../../messages/study';
import { ALL_LEVELS, LEVELS, type PlayingRating } from '../../terms';
import { StudyIcon } from '../../ui/study-icons';
import { useToday } from '../../ui/use-today';

/** The last seven days as points on a line, with a stone on each that was played. */
function Week({ days, today }: { days: string[]; today: string }) {
  return (
    <span class="row week">
      {[-6, -5, -4, -3, -2, -1, 0].map((offset) => (
        <i key={offset} class={days.includes(addDays(today, offset)) ? 'played' : undefined} />
      ))}
    </span>
  );
}

function Beaten({ beaten }: { beaten: number[] }) {
  return (
    <span class="herd">
      {ALL_LEVELS.map((level) => (
        <span key={level} class={beaten.includes(level) ? undefined : 'unbeaten'}>
          <Face level={level} />
        </span>
      ))}
    </span>
  );
}

/** A player's progress at a glance. */
export function Figures({ rating }: { rating: PlayingRating | undefined }) {
  const { beaten, days } = useObserved(progress);
  const { best } = useObserved(profile);
  const today = useToday();
  const text = words.progress;
  const figures = [
    { name: text.best, figure: best, picture: <StreakFace streak={best} /> },
    {
      name: text.days(daysInARow(days, today)),
      figure: daysInARow(days, today),
      picture: <Week days={days} today={today} />,
    },
    {
      name: text.beaten,
      figure: `${beaten.length}/${LEVELS}`,
      picture: <Beaten beaten={beaten} />,
    },
    {
      name: text.rating,
      figure: rating?.rating ?? '–',
      picture: rating ? <Face level={rating.level} /> : <StudyIcon name="chart" />,
    },
  ];
  return (
    <ul class="figures">
      {figures.map(({ name, figure, picture }) => (
        <li key={name} class="tile">
          <span class="emblem">{picture}</span>
          <b>{figure}</b> <span class="aside">{name}</span>
        </li>
      ))}
    </ul>
  );
}
