import { messages } from '../messages';
import { profile } from '../storage/profile';
import { dayInWords } from '../ui/day';
import { useObserved } from '../ui/observable';
import type { RunView, Strength } from '../wasm/types';

export function Scoreboard({ run, strength }: { run: RunView; strength: Strength }) {
  const { best } = useObserved(profile);
  const words = messages.score;
  const { white, black, clock } = run.board;
  const player = (side: 'white' | 'black', count: number, toMove: boolean) => (
    <p class={`tally ${side} ${toMove ? 'to-move' : ''}`}>
      <span class="label">{words[side]}</span>{' '}
      <span class="chip">
        {count}
        <span class="unseen"> {words.stones(count)}</span>
      </span>
    </p>
  );
  return (
    <section class="scoreboard" aria-label={words.label}>
      {player('white', white.length, run.phase === 'player' || run.phase === 'choice')}
      <p class="streak">
        <span class="current">
          {run.daily ? words.daily : words.streak} <b>{run.streak}</b>
        </span>{' '}
        <span class="best">{run.daily ? dayInWords(run.daily) : words.best(best)}</span>
      </p>
      {player('black', black.length, run.phase === 'opponent')}
      <p class={run.limitIsNear ? 'clock near' : 'clock'}>{words.clock(clock, run.clockLimit)}</p>
      <p class="strength">{words.strength(strength)}</p>
    </section>
  );
}
