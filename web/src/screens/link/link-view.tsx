import { useEffect, useState } from 'preact/hooks';
import { addressOf } from '../../base/address';
import { lineUntil, lineWith, otherSide, winFor } from '../../core/lines';
import { studyWasm } from '../../core/study';
import {
  addresseeOf,
  addressOfGame,
  idOfLinkGame,
  type LinkGame,
  openLinkGame,
  type ReadLink,
} from '../../data/documents/link-games';
import { removeGame } from '../../data/documents/removal';
import { to } from '../../data/routes';
import { DistantView } from '../../game/play/distant-view';
import { GameMenu } from '../../game/play/game-menu';
import { Players } from '../../game/play/players';
import { ResultCard } from '../../game/play/result-card';
import { resultTitle } from '../../game/play/result-title';
import { messages, words } from '../../messages/study';
import type { Line, Result, View } from '../../terms';
import { Button, ButtonLink } from '../../ui/button';
import { ShareButton } from '../../ui/share-button';
import { StudyButton } from '../../ui/study-icons';

/** The board is seen as it was for so long, before the friend's turn is played on it. */
const ARRIVAL_MS = 400;

interface Props {
  game: LinkGame;
  read: ReadLink;
}

export function LinkView({ game, read }: Props) {
  const { side } = game;
  const { line, result } = read;
  const isToSend = addresseeOf(read) !== side;
  const [menu, setMenu] = useState(false);
  const [arriving, setArriving] = useState(!isToSend && !read.resigned && line.turns.length > 0);
  useEffect(() => {
    const timer = setTimeout(() => setArriving(false), ARRIVAL_MS);
    return () => clearTimeout(timer);
  }, []);

  const text = words.link;
  const moveTo = (next: Line, ending: Result = '*') =>
    openLinkGame({ ...game, link: studyWasm.writeLink(next, ending) });
  const before = lineUntil(line, -1);
  const over = result !== '*' && !arriving;
  const won = result === winFor(side);
  const send = isToSend && (
    <ShareButton
      key={game.link}
      text={`${over ? text.lastMessage : text.message}\n${addressOf(addressOfGame(game))}`}
      label={text.send}
      look="primary"
    />
  );
  const card = (view: View) => (
    <ResultCard
      title={resultTitle(result, side)}
      won={won}
      reason={words.reason(
        read.resigned ? 'resigned' : view.outcome.ending,
        won ? otherSide(side) : side,
        view,
      )}
      links={
        <>
          {line.turns.length > 0 && (
            <ButtonLink
              label={messages.screens.review}
              href={to('review', 'game', idOfLinkGame(game.id))}
            />
          )}
          <ButtonLink label={words.free.newGame} href={to('link', 'new')} />
        </>
      }
    >
      {send}
    </ResultCard>
  );
  return (
    <DistantView
      title={messages.screens.link}
      line={arriving ? before : line}
      side={side}
      over={over}
      won={won}
      onTurn={(turn) => moveTo(lineWith(line, turn))}
      onMenu={() => setMenu(true)}
      players={(view, stones) => (
        <Players
          view={view}
          stones={stones}
          over={over}
          nameOf={(one) => (one === side ? messages.score.white : text.friend)}
        />
      )}
      news={() =>
        over
          ? messages.prompt.over
          : isToSend
            ? text.sendNow
            : arriving
              ? text.friendPlays
              : undefined
      }
      buttons={
        !over &&
        isToSend && (
          <>
            {line.turns.length > 0 && (
              <StudyButton icon="undo" label={words.free.undo} onClick={() => moveTo(before)} />
            )}
            {send}
          </>
        )
      }
      card={card}
    >
      {menu && (
        <GameMenu
          title={messages.screens.link}
          resignation={
            !over && { sides: [side], onResign: () => moveTo(line, winFor(otherSide(side))) }
          }
          onClose={() => setMenu(false)}
        >
          <Button
            label={words.history.removeIt}
            onClick={() => {
              location.replace(to('you', 'history'));
              removeGame(idOfLinkGame(game.id));
            }}
          />
        </GameMenu>
      )}
    </DistantView>
  );
}
