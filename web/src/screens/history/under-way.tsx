// The games and matches that can be resumed, but for those that the server holds.

import { attempt, WasmError } from '../../core/calls';
import { studyWasm } from '../../core/study';
import { addressOfFreeGame, isBetweenGames, isUntouched } from '../../data/documents/free-game';
import { type ListedGame, resultOf } from '../../data/documents/games';
import {
  addresseeOf,
  addressOfGame,
  linkGameOf,
  readGameLink,
} from '../../data/documents/link-games';
import { runningScore } from '../../game/play/match';
import { messages, words } from '../../messages/study';
import type { Place } from '../../ui/places';
import { GamePicture, titleOf } from './opponents';

function linkPlace(stored: ListedGame): Place | undefined {
  const game = linkGameOf(stored);
  const read = game && readGameLink(game.link);
  if (!game || !read || read instanceof WasmError) return undefined;
  const alive = addresseeOf(read) === game.side;
  return {
    href: addressOfGame(game),
    name: titleOf(stored),
    note: `${alive ? messages.yourTurn : words.online.theirTurn} · ${words.link.details(read.line)}`,
    alive,
  };
}

function freePlace(game: ListedGame): Place | undefined {
  const view = attempt(() => studyWasm.sessionRestore(game.record));
  if (view instanceof WasmError || isUntouched(game, view)) return undefined;
  const { board } = view;
  const score = runningScore(game, view);
  return {
    href: addressOfFreeGame(game),
    name: titleOf(game),
    note: `${words.play.resume} · ${score || words.play.stones(board.white.length, board.black.length)}`,
    alive: true,
  };
}

/** One in which nothing has happened yet is left out. */
export const underWay = (all: ListedGame[]) =>
  all
    .filter((game) => (!game.ended && resultOf(game) === '*') || isBetweenGames(game))
    .flatMap((game) => {
      const place = (game.opponent.kind === 'friend' ? linkPlace : freePlace)(game);
      return place ? { ...place, game, picture: <GamePicture game={game} /> } : [];
    });
