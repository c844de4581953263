import { mustCapture } from '../../game/board/scene';
import type { Controller } from '../../game/play/use-controller';
import { messages } from '../../messages';
import type { RunView, StreakRefusal } from '../../terms';

interface Props {
  run: RunView;
  controller: Controller;
  /** The computer's steps are being shown. */
  replying: boolean;
}

function instruction({ run, controller: { refusal, scene }, replying }: Props): string {
  const { selected } = scene;
  const words = messages.prompt;
  if (refusal) return messages.refusals[refusal as StreakRefusal];
  if (run.phase === 'opponent') return replying ? words.opponentPlays : words.opponentThinks;
  if (run.phase === 'choice') return words.choose;
  if (run.phase !== 'player') return words.over;
  if (run.chain) return words.chain;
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
    run.limitIsNear && `${messages.score.clock(run.board.clock, run.clockLimit)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what to do now. */
export function Status(props: Props) {
  const { run, controller } = props;
  const options = mustCapture(run.legal) && controller.input.movable.length > 0;
  return (
    <>
      <span class="unseen">{controller.refusal || controller.selected ? '' : narration(run)} </span>
      {instruction(props)}
      <span class="unseen"> {options && messages.prompt.captures(run.legal)}</span>
    </>
  );
}
