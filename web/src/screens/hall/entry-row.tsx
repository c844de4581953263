import type { ComponentChildren } from 'preact';
import { to } from '../../data/routes';
import { BotMark } from '../../game/player/player-badge';
import { messages, words } from '../../messages/study';
import { ButtonLink } from '../../ui/button';
import { Icon } from '../../ui/icon';

interface Props {
  rank: number;
  name: string;
  streak: number;
  date: string;
  href: string | undefined;
  own?: boolean;
  bot?: boolean;
  note?: string;
  children?: ComponentChildren;
}

export function EntryRow({ rank, name, streak, date, href, own, bot, note, children }: Props) {
  return (
    <li class={`row tile entry ${own ? 'own' : ''}`}>
      <a href={href}>
        <span class={`rank rank-${rank}`}>{rank}</span>
        <span class="who">
          <span>
            <bdi>{name}</bdi> {bot && <BotMark />}{' '}
            {own && <span class="badge">{words.hall.own}</span>}
          </span>
          <span class="aside">{messages.date(date)}</span>
        </span>
        <span class="wins">
          <b>{streak}</b> <span class="aside">{words.hall.wins(streak)}</span>
        </span>
      </a>
      {children}
      {note && <p class="aside note">{note}</p>}
    </li>
  );
}

export function EmptyHall({ text = words.hall.empty, href = to('game') }) {
  return (
    <div class="empty">
      <Icon name="hall" />
      <p>{text}</p>
      <ButtonLink label={messages.play} look="primary" href={href} />
    </div>
  );
}
