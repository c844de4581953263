import { focusPoint } from '../board/points';
import { mustCapture } from '../board/scene';
import { messages } from '../messages';
import { ChoiceButtons } from '../play/choice-buttons';
import { Button } from '../ui/button';
import type { RunView } from '../wasm/types';
import { movableStones } from './game-scene';
import type { Shown, StreakGame } from './streak-game';

function instruction({ run, refusal, selected, busy }: Shown): string {
  const words = messages.prompt;
  if (refusal) return messages.refusals[refusal];
  if (run.phase === 'opponent') return busy ? words.opponentPlays : words.opponentThinks;
  if (run.phase === 'choice') return words.choose;
  if (run.phase !== 'player') return words.over;
  if (run.inChain) return words.chain;
  if (mustCapture(run.legal)) return selected ? words.mustCaptureThere : words.mustCapture;
  return selected ? words.stepThere : words.step;
}

/** What the board shows and the instruction does not say, for those who cannot see it. */
function narration(run: RunView): string {
  if (run.phase === 'opponent' || run.phase === 'choice') return '';
  const { white, black } = run.board;
  return [
    run.latest.length > 0 && messages.turn(run.latest),
    run.latest.some(({ taken }) => taken.length > 0) &&
      messages.prompt.counts(white.length, black.length),
    run.limitIsNear && `${messages.score.clock(run.board.clock, run.stepLimit)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what to do now, and holds the buttons for it. */
export function Prompt({ game, shown }: { game: StreakGame; shown: Shown }) {
  const { run, refusal } = shown;
  const options = mustCapture(run.legal) && movableStones(run).length > 0;
  const warns =
    run.limitIsNear && !run.inChain && (run.phase === 'player' || run.phase === 'opponent');
  return (
    <div class="prompt">
      <p role="status" class={refusal ? 'instruction refused' : 'instruction'}>
        <span class="unseen">{refusal || shown.selected ? '' : narration(run)} </span>
        {instruction(shown)}
        <span class="unseen"> {options && messages.prompt.captures(run.legal)}</span>
      </p>
      <div class="actions">
        {run.choice && <ChoiceButtons chooser={game} choice={run.choice} />}
        {run.phase === 'player' && run.inChain && (
          <Button
            label={messages.prompt.endTurn}
            look="primary"
            onClick={() => {
              game.endTurn();
              focusPoint();
            }}
          />
        )}
        {warns && !run.choice && (
          <p class="warning">{messages.prompt.stepsLeft(run.stepLimit - run.board.clock)}</p>
        )}
      </div>
    </div>
  );
}
