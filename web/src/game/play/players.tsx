import type { ComponentChildren } from 'preact';
import { messages, words } from '../../messages/study';
import type { Side, Snapshot, View } from '../../terms';

const LITTLE_TIME_MS = 20_000;

export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export interface PlayersProps {
  view: View;
  stones: Snapshot;
  nameOf: (side: Side) => ComponentChildren;
  clocks?: Record<Side, number> | null | undefined;
  over: boolean;
  title?: string | undefined;
}

/** One side's name, clock and stones. */
export function Player({
  side,
  view,
  stones,
  nameOf,
  clocks,
  over,
}: PlayersProps & { side: Side }) {
  return (
    <p class={`row tally ${side} ${!over && view.side === side ? 'to-move' : ''}`}>
      <span class="label">
        {nameOf(side)}
        {clocks && (
          <b role="timer" class={clocks[side] < LITTLE_TIME_MS ? 'fault' : ''}>
            {clockFace(clocks[side])}
          </b>
        )}
      </span>{' '}
      <span class="chip">
        {stones[side].length}
        <span class="unseen"> {messages.score.stones(stones[side].length)}</span>
      </span>
    </p>
  );
}

export function RulesAndClock({ view, title }: Pick<PlayersProps, 'view' | 'title'>) {
  return (
    <p class="rules-name">
      <span>{title ?? words.rules[view.line.rules]}</span>
      <span class="aside">{words.clock(view)}</span>
    </p>
  );
}

/** The scoreboard of a game between people. */
export function Players(props: PlayersProps) {
  return (
    <section class="scoreboard" aria-label={messages.score.label}>
      <Player {...props} side="white" />
      <RulesAndClock {...props} />
      <Player {...props} side="black" />
    </section>
  );
}
