// The daily run: the streak game from each date's own starts, once a day.

import { useLayoutEffect, useState } from 'preact/hooks';
import { today } from '../../base/day';
import { useObserved } from '../../base/observable';
import { studyWasm } from '../../core/study';
import { dailyRuns } from '../../data/documents/daily-runs';
import { StreakGame } from '../../game/run/streak-game';
import { dayInWords, messages, words } from '../../messages/study';
import type { RunView } from '../../terms';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Page } from '../../ui/page';
import { useToday } from '../../ui/use-today';
import { useVisible } from '../../ui/use-visible';
import { type HelpProps, PlayOn, ReviewLink } from '../streak/result-card';
import { RunBoard } from '../streak/run-board';
import { SaveForm } from '../streak/save-form';
import { hasStreakToLose } from '../streak/start-again';
import { DailyEnding } from './daily-ending';

let dailyGame: StreakGame | undefined;

/** The study's module holds this run, as the streak game's holds the ordinary one. */
function openDailyGame(): StreakGame {
  const runStart = (seed: string) => studyWasm.dailyRunStart(seed, today());
  const wasm = { ...studyWasm, runStart, runRestore: studyWasm.dailyRunRestore };
  dailyGame ??= new StreakGame(wasm, 'daily-');
  return dailyGame;
}

/** Asks before an earlier date's run gives way to today's. */
function EarlierRun({ game, day, onKeep }: { game: StreakGame; day: string; onKeep: () => void }) {
  const text = words.daily;
  return (
    <Dialog title={text.earlier(dayInWords(day))} onClose={onKeep}>
      <p>{text.replaces}</p>
      {game.standing().streak > 0 && <SaveForm game={game} />}
      <div class="menu">
        <Button label={text.keepEarlier} onClick={onKeep} />
        <Button label={text.startToday} look="primary" onClick={() => game.abandon()} />
      </div>
    </Dialog>
  );
}

/** For a date that was played, and whose run is no longer the one kept. */
function Played({ day, streak }: { day: string; streak: number }) {
  return (
    <Page
      name="daily"
      title={messages.screens.daily}
      lead={words.daily.played(dayInWords(day), streak)}
    >
      <DailyEnding day={day} streak={streak} />
    </Page>
  );
}

export function DailyScreen({ Help }: HelpProps) {
  const game = openDailyGame();
  const run = useObserved(game.shown);
  const days = useObserved(dailyRuns);
  const [askedAbout, setAskedAbout] = useState<string>();
  const day = useToday();
  const ofDay = run.daily ?? day;
  const isBegun = run.streak > 0 || run.line.turns.length > 0;
  const costs = hasStreakToLose(game) || (isBegun && run.phase !== 'over');
  const moveOn = () => (costs ? setAskedAbout(ofDay) : game.abandon());
  const isStale = ofDay !== day && !days.has(day);
  // Only as the screen comes into view, so that midnight interrupts no game.
  const visible = useVisible();
  useLayoutEffect(() => void (visible && isStale && moveOn()), [visible]);

  const played = days.get(day);
  if (played && (ofDay === day ? !isBegun : !costs))
    return <Played day={day} streak={played.streak} />;
  const onward = (run: RunView) =>
    run.continues ? (
      <PlayOn game={game} run={run} />
    ) : (
      <DailyEnding day={ofDay} streak={run.streak} onToday={isStale ? moveOn : undefined}>
        <ReviewLink run={run} />
      </DailyEnding>
    );
  return (
    <RunBoard Help={Help} game={game} title={messages.screens.daily} onward={onward}>
      {askedAbout === ofDay && (
        <EarlierRun game={game} day={ofDay} onKeep={() => setAskedAbout(undefined)} />
      )}
    </RunBoard>
  );
}
