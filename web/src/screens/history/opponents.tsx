// How games are named and pictured, and the groups in which they are tallied and filtered.

import type { Game, Opponent } from '../../data/documents/games';
import { GameThumbnail, LineThumbnail } from '../../game/board/thumbnail';
import { Face, StreakFace } from '../../game/faces/face';
import { messages, words } from '../../messages/study';
import { ALL_LEVELS, type Line } from '../../terms';
import { StudyIcon } from '../../ui/study-icons';

export function titleOf({ opponent }: Pick<Game, 'opponent'>): string {
  const text = words.history.against;
  if (opponent.kind === 'friend') return opponent.name || messages.screens.link;
  if (opponent.kind === 'practice') return messages.screens.practise;
  if (opponent.kind === 'level') return words.levels.title(opponent.level);
  if (opponent.kind !== 'person') return text[opponent.kind](opponent.streak + 1);
  return opponent.names ? `${opponent.names.white} – ${opponent.names.black}` : text.person;
}

/** A person has a sign in place of a face. */
export function OpponentFace({ opponent }: { opponent: Opponent }) {
  return (
    <span class="opponent-face">
      {opponent.kind === 'level' ? (
        <Face level={opponent.level} />
      ) : 'streak' in opponent ? (
        <StreakFace streak={opponent.streak} />
      ) : (
        <StudyIcon name={opponent.kind === 'friend' ? 'globe' : 'people'} />
      )}
    </span>
  );
}

/** The board as it stands, with the opponent looking on. Give its `line` if that has been read. */
export function GamePicture({ game, line }: { game: Game; line?: Line | undefined }) {
  return (
    <span class="game-picture">
      {line ? <LineThumbnail line={line} flipped={game.flipped} /> : <GameThumbnail game={game} />}
      <OpponentFace opponent={game.opponent} />
    </span>
  );
}

/** It is part of an address. */
export const groupOf = (opponent: Opponent) =>
  opponent.kind === 'level' ? `level-${opponent.level}` : opponent.kind;

/** Those that any of these games are in, in their usual order. The latest game is given first. */
export function groupsOf(all: Game[]) {
  return [
    { key: 'streak', name: messages.screens.game },
    { key: 'daily', name: messages.screens.daily },
    ...ALL_LEVELS.map((level) => ({ key: `level-${level}`, name: words.levels.title(level) })),
    { key: 'friend', name: words.online.friends },
    { key: 'person', name: words.history.against.person },
  ].flatMap((group) => {
    const games = all.filter(({ opponent }) => groupOf(opponent) === group.key);
    return games[0] ? { ...group, games, latest: games[0].opponent } : [];
  });
}
