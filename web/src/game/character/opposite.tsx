import { useObserved } from '../../base/observable';
import { gameWasm } from '../../core/game';
import { otherSide } from '../../core/lines';
import type { Game } from '../../data/documents/games';
import { choose, settings } from '../../data/documents/profile';
import { messages, words } from '../../messages/study';
import { StudyButton } from '../../ui/study-icons';
import { Face, StreakFace } from '../faces/face';
import { Player, type PlayersProps } from '../play/players';
import { levelName } from '../widgets/level-name';
import type { ShownReaction } from './use-reaction';

export function Bubble({ level, speech }: { level: number; speech: string }) {
  return (
    <p class="bubble">
      <span class="unseen">{words.animal.says(levelName(level))} </span>
      {speech}
    </p>
  );
}

function TalkSwitch() {
  const { silentAnimals } = useObserved(settings);
  return (
    <StudyButton
      icon={silentAnimals ? 'silenced' : 'comment'}
      label={words.animal.talk}
      pressed={!silentAnimals}
      onClick={() => choose({ silentAnimals: !silentAnimals })}
    />
  );
}

type Props = PlayersProps & ShownReaction & { game: Game };

/** The scoreboard of a game against the computer, with its face and a place kept for its words. */
export function Opposite({ game: { opponent, player }, mood, speech, ...players }: Props) {
  const level = opponent.kind === 'level' && opponent.level;
  return (
    <section class="scoreboard opposite" aria-label={messages.score.label}>
      <div class="sitter">
        {level && <Face level={level} mood={mood} />}
        {opponent.kind === 'practice' && <StreakFace streak={opponent.streak} mood={mood} />}
      </div>
      <div class="row speech">
        {level && <TalkSwitch />}
        {/* The last word is on the result's card. */}
        <div aria-live="polite">
          {level && speech && !players.over && (
            <Bubble key={speech} level={level} speech={speech} />
          )}
        </div>
        {opponent.kind === 'practice' && (
          <p class="aside">{messages.score.strength(gameWasm.opponentStrength(opponent.streak))}</p>
        )}
      </div>
      <Player {...players} side={player} />
      <Player {...players} side={otherSide(player)} />
    </section>
  );
}
