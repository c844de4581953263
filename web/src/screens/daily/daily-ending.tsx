import type { ComponentChildren } from 'preact';
import { addressOf } from '../../base/address';
import { studyWasm } from '../../core/study';
import { linkToPractice } from '../../data/links';
import { to } from '../../data/routes';
import { dayInWords, messages, words } from '../../messages/study';
import { Button } from '../../ui/button';
import { ShareButton } from '../../ui/share-button';

/** A longer run is told in figures alone. */
const MOST_STONES_SHOWN = 20;
const MOST_STARTS_OFFERED = 5;

interface Props {
  day: string;
  streak: number;
  /** Given if this run is not today's, and that has yet to be played. */
  onToday?: (() => void) | undefined;
  children?: ComponentChildren;
}

/** It gives away no start and no turn. */
const resultInWords = (day: string, streak: number) =>
  [
    `${messages.title} · ${messages.screens.daily} · ${dayInWords(day)}`,
    `${streak <= MOST_STONES_SHOWN ? `${'⚪'.repeat(streak)}⚫ ` : ''}${words.daily.wins(streak)}`,
    addressOf(to('daily')),
  ].join('\n');

/** What can be done once a date's run has ended. */
export function DailyEnding({ day, streak, onToday, children }: Props) {
  const text = words.daily;
  const games = Array.from({ length: streak + 1 }, (_, game) => game).slice(-MOST_STARTS_OFFERED);
  const practice = (game: number) =>
    linkToPractice(game, { rules: 'house', start: studyWasm.dailyStart(day, game), turns: [] });
  return (
    <>
      {onToday && <Button label={text.startToday} look="primary" onClick={onToday} />}
      <div class="actions">
        <ShareButton text={resultInWords(day, streak)} look={onToday ? undefined : 'primary'} />
        {children}
      </div>
      <p class="actions starts">
        <span class="aside">{text.practise}</span>
        {games.map((game) => (
          <a
            key={game}
            class="button small"
            href={practice(game)}
            aria-label={text.practiseGame(game + 1)}
          >
            {game + 1}
          </a>
        ))}
      </p>
      {!onToday && <p class="aside">{text.tomorrow}</p>}
    </>
  );
}
