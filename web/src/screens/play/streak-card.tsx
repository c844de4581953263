// The streak as it stands, and what belongs with it: the daily run, practice and the Hall.

import { useObserved } from '../../base/observable';
import { dailyRuns } from '../../data/documents/daily-runs';
import { profile } from '../../data/documents/profile';
import { to } from '../../data/routes';
import { Thumbnail } from '../../game/board/thumbnail';
import { StreakFace } from '../../game/faces/face';
import { streakGame } from '../../game/run/streak-game';
import { messages, words } from '../../messages/study';
import { Icon } from '../../ui/icon';
import { StudyIcon } from '../../ui/study-icons';
import { useToday } from '../../ui/use-today';
import { Feature } from './feature';

function DailyLink() {
  const run = useObserved(dailyRuns).get(useToday());
  const state = run?.ended ? words.play.dailyDone : words.play.resume;
  return (
    <a href={to('daily')}>
      <span class="row">
        <StudyIcon name={run?.ended ? 'tick' : 'day'} />
        {run && (
          <b class={run.ended ? 'count' : 'count going'} aria-hidden="true">
            {run.streak}
          </b>
        )}
      </span>
      {messages.screens.daily}
      {run && <span class="unseen"> {`${state} · ${words.daily.wins(run.streak)}`}</span>}
    </a>
  );
}

export function StreakCard({ onPractise }: { onPractise: () => void }) {
  const run = useObserved(streakGame.shown);
  const { best } = useObserved(profile);
  const hasEnded = run.phase === 'over' && !run.continues;
  const isBegun = run.streak + run.line.turns.length > 0;
  return (
    <section class="tile feature-card">
      <a class="feature" href={to('game')}>
        <Feature
          board={<Thumbnail rules="house" stones={run.board} />}
          face={<StreakFace streak={run.streak} mood="calm" />}
        >
          <h2>
            {messages.score.streak} <span class="figure">{run.streak}</span>
          </h2>{' '}
          <p>
            {hasEnded && <span>{words.play.ended} </span>}
            {best > 0 || isBegun ? messages.score.best(best) : words.play.streak}
          </p>{' '}
          <span class="button">{isBegun && !hasEnded ? words.play.resume : messages.play}</span>
        </Feature>
      </a>
      <div class="ways">
        <DailyLink />
        <button type="button" aria-haspopup="dialog" onClick={onPractise}>
          <StudyIcon name="hint" />
          {messages.screens.practise}
        </button>
        <a href={to('hall')}>
          <Icon name="hall" />
          {messages.screens.hall}
        </a>
      </div>
    </section>
  );
}
