import type { ComponentChildren } from 'preact';
import { messages, words } from '../../messages/study';
import { isPlacing, TRAITS, type View } from '../../terms';
import { Button } from '../../ui/button';
import { StudyButton } from '../../ui/study-icons';
import { Stage } from '../board/board';
import { mustCapture, type Scene } from '../board/scene';
import { andToBoard } from './choice-buttons';
import { GameLayout, type GameParts } from './game-layout';
import { stonesUnder } from './threats';
import type { StudyPlay } from './use-study-play';

function dutyOf({ eater, side, legal, line }: View): string {
  if (legal.some(isPlacing)) return words.telo.place(side);
  if (!TRAITS[line.rules].captures) return words.telo.step(side);
  if (eater) return eater === side ? words.prompt.eat(side) : words.prompt.feed(side);
  return mustCapture(legal) ? words.prompt.capture(side) : words.prompt.step(side);
}

function instruction(play: StudyPlay, preface?: string): string {
  if (play.refusal) return words.refusals[play.refusal];
  if (play.choice) return messages.prompt.choose;
  const threatened = play.threats && stonesUnder(play.threats).length;
  if (threatened !== undefined && (play.confirm || play.endTurn))
    return words.threats.after(threatened);
  if (play.endTurn) return messages.prompt.chain;
  return [preface, dutyOf(play.view), threatened && words.threats.now(threatened)]
    .filter(Boolean)
    .join(' ');
}

interface Props extends Omit<GameParts, 'board' | 'status' | 'controller'> {
  play: StudyPlay;
  /** Neither side is played on this device. */
  watching?: boolean;
  flipped: boolean;
  /** What the screen draws over the controller's scene. */
  marks?: Partial<Scene> | false | undefined;
  /** Said in place of the usual instruction, unless a step is being made. */
  news?: ComponentChildren;
  /** Said before the usual instruction. */
  preface?: string | undefined;
  /** Each adds its button to the usual ones. */
  onFlip?: () => void;
  onMenu?: () => void;
}

/** The layout with a board on which any rule set can be played. */
export function StudyGame({ play, flipped, marks, news, onFlip, onMenu, ...parts }: Props) {
  const { view, refusal, choice, confirm, selected, input } = play;
  const told = !refusal && !selected && !choice && view.latest.length > 0;
  return (
    <GameLayout
      inChain={
        <StudyButton icon="undo" label={words.free.undo} onClick={() => play.send('undo')} />
      }
      {...parts}
      name={`study ${parts.name} ${view.line.rules}`}
      controller={parts.watching ? undefined : play}
      board={
        <Stage
          rules={view.line.rules}
          flipped={flipped}
          scene={{ ...play.scene, ...marks }}
          input={input}
        />
      }
      status={
        <>
          <span class="unseen">{told && words.turn(view.latest)} </span>
          {(!refusal && !choice && !confirm && news) || instruction(play, parts.preface)}
          <span class="unseen">
            {' '}
            {input.movable.length > 0 &&
              mustCapture(view.legal) &&
              messages.prompt.captures(view.legal)}{' '}
            {play.threats?.map(words.threats.each).join(' ')}
          </span>
        </>
      }
      actions={
        <>
          {parts.actions}
          {onFlip && <StudyButton icon="flip" label={words.flip} onClick={onFlip} />}
          {onMenu && <StudyButton icon="menu" label={words.menu} onClick={onMenu} />}
        </>
      }
      answers={
        confirm ? (
          <>
            <Button label={words.threats.back} onClick={andToBoard(play.cancel)} />
            <Button label={words.threats.play} look="primary" onClick={andToBoard(confirm)} />
          </>
        ) : (
          !play.endTurn && parts.answers
        )
      }
    />
  );
}
