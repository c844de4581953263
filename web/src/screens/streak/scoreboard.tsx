import type { ComponentChildren } from 'preact';
import { useObserved } from '../../base/observable';
import { profile } from '../../data/documents/profile';
import { LateStreakFace } from '../../game/character/late-streak-face';
import type { Mood } from '../../game/faces/mood';
import { MuteButton } from '../../game/widgets/mute-button';
import { dayInWords, messages } from '../../messages';
import type { RunView, Strength } from '../../terms';

interface Props {
  run: RunView;
  strength: Strength;
  /** The button that ends the run, if it has one. */
  action: ComponentChildren;
}

function moodIn({ phase, continues, outcome }: RunView): Mood {
  if (phase !== 'over') return phase === 'opponent' ? 'thinking' : 'calm';
  if (continues) return 'beaten';
  return outcome.result === '0-1' && outcome.ending !== 'resigned' ? 'triumphant' : 'calm';
}

export function Scoreboard({ run, strength, action }: Props) {
  const { best } = useObserved(profile);
  const words = messages.score;
  const { white, black, clock } = run.board;
  const player = (side: 'white' | 'black', count: number, toMove: boolean) => (
    <p class={`row tally ${side} ${toMove ? 'to-move' : ''}`}>
      {side === 'black' && <LateStreakFace streak={run.question.streak} mood={moodIn(run)} />}
      <span class="label">{words[side]}</span>{' '}
      <span class="chip">
        {count}
        <span class="unseen"> {words.stones(count)}</span>
      </span>
    </p>
  );
  return (
    <section class={`scoreboard of-run ${run.daily ? 'of-day' : ''}`} aria-label={words.label}>
      <MuteButton />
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
      {action}
    </section>
  );
}
