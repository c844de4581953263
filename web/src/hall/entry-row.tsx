import type { ComponentChildren } from 'preact';
import { messages } from '../messages';
import { Icon } from '../ui/icon';

interface Props {
  rank: number;
  name: string;
  streak: number;
  date: string;
  children?: ComponentChildren;
}

export function EntryRow({ rank, name, streak, date, children }: Props) {
  return (
    <li class="entry">
      <span class={`rank rank-${rank}`}>{rank}</span>
      <span class="who">
        <bdi>{name}</bdi>
        <span class="aside">{messages.date(date)}</span>
      </span>
      <span class="wins">
        <b>{streak}</b> <span class="aside">{messages.hall.wins(streak)}</span>
      </span>
      {children}
    </li>
  );
}

export function EmptyHall() {
  return (
    <div class="empty">
      <Icon name="trophy" />
      <p>{messages.hall.empty}</p>
      <a class="button primary" href="#/">
        {messages.play}
      </a>
    </div>
  );
}
