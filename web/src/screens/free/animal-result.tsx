// An animal's part of the result card.

import { useObserved } from '../../base/observable';
import { USUAL_CHOICES } from '../../data/documents/choices';
import { finishedGames, type Game } from '../../data/documents/games';
import { choose, settings } from '../../data/documents/profile';
import { outcomeOf, ratedLevel, useLadder } from '../../data/documents/results';
import { Bubble } from '../../game/character/opposite';
import type { ShownReaction } from '../../game/character/use-reaction';
import { Face } from '../../game/faces/face';
import { LookSample, lookEarnedBy, nameOfLook } from '../../game/looks/looks';
import { startGame } from '../../game/play/start-game';
import { levelName } from '../../game/widgets/level-name';
import { words } from '../../messages/study';
import type { View } from '../../terms';
import { Check } from '../../ui/fields';
import { StudyIcon } from '../../ui/study-icons';

/** The level that a game beat, if it was a win that counts. */
const levelBeatenIn = (game: Game) => (outcomeOf(game) === 'won' ? ratedLevel(game) : undefined);

/** What a finished game has done for the player's place on the ladder. */
export function useClimb(game: Game) {
  const ladder = useLadder();
  const beaten = levelBeatenIn(game);
  const beatItBefore = (other: Game) => other.at < game.at && levelBeatenIn(other) === beaten;
  const isFirst = beaten !== undefined && !finishedGames().some(beatItBefore);
  const butForHelp = game.helped && levelBeatenIn({ ...game, helped: false });
  return {
    beaten,
    isFirst,
    /** The warm-up leads to the streak instead. */
    next: isFirst && !game.warmUp ? ladder.next : undefined,
    wasSpoiltByHelp: butForHelp ? !ladder.beaten.includes(butForHelp) : false,
  };
}

export function LastWord({ level, mood, speech }: ShownReaction & { level: number }) {
  return (
    <div class={speech ? 'last-word' : 'last-word silent'}>
      <div class="sitter">
        <Face level={level} mood={mood} />
      </div>
      {speech && <Bubble level={level} speech={speech} />}
    </div>
  );
}

/** Says that a level is beaten, and offers any board that this has earned. */
export function Beaten({ level }: { level: number }) {
  const look = lookEarnedBy(level);
  const chosen = useObserved(settings).look;
  const text = words.animal;
  return (
    <div class="row beaten-animal">
      {look ? <LookSample look={look} /> : <StudyIcon name="tick" />}
      <div>
        <p class="strong">{text.beaten(levelName(level))}</p>
        {look && (
          <Check
            label={text.playOn(nameOfLook(look))}
            checked={chosen === look.name}
            onChange={(on) => choose({ look: on ? look.name : '' })}
          />
        )}
      </div>
    </div>
  );
}

/** Starts a game against `level`, with the rules, colour and clock of the one that has ended. */
export function NextAnimal({ level, game, view }: { level: number; game: Game; view: View }) {
  const { start, increment } = view.clocks ?? USUAL_CHOICES.clock;
  const terms = { rules: view.line.rules, side: game.player, clock: { start, increment } };
  const begin = () =>
    location.replace(startGame({ kind: 'level', level }, { ...USUAL_CHOICES, ...terms }));
  return (
    <button type="button" class="button primary next-animal" onClick={begin}>
      <Face level={level} />
      {words.animal.next(levelName(level))}
    </button>
  );
}
