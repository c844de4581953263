-- Format 6: seeks and blocks.

CREATE TABLE blocks (
  player INTEGER REFERENCES accounts ON DELETE CASCADE,
  blocked INTEGER REFERENCES accounts ON DELETE CASCADE,
  PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

-- What pairing remembers of each player who has sought a game.
CREATE TABLE seekers (
  player INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  last_opponent INTEGER REFERENCES accounts ON DELETE SET NULL,
  white_lead INTEGER NOT NULL DEFAULT 0, -- games as White, less games as Black
  last_colour INTEGER NOT NULL DEFAULT 0 -- 1 for White, -1 for Black
) STRICT;
CREATE INDEX seekers_by_last_opponent ON seekers (last_opponent);

-- Each player's latest seek. It stays after it is paired, for a client that missed the answer.
CREATE TABLE seeks (
  number INTEGER PRIMARY KEY, -- in order of arrival
  id TEXT NOT NULL UNIQUE,
  player INTEGER NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE,
  rules TEXT NOT NULL,
  seconds INTEGER NOT NULL,
  increment INTEGER NOT NULL,
  rated INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  takes_bots INTEGER NOT NULL,
  rating INTEGER NOT NULL, -- when it was made
  since INTEGER NOT NULL, -- when it was made, or paired
  game INTEGER REFERENCES games ON DELETE CASCADE -- none while it waits
) STRICT;
CREATE INDEX seeks_by_game ON seeks (game);
CREATE INDEX seeks_by_pool ON seeks (rules, seconds, increment, rated, bot, takes_bots, rating)
  WHERE game IS NULL;

-- The games that a player has walked out of. Each new row clears that player's of over a day ago.
CREATE TABLE desertions (
  player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  since INTEGER NOT NULL
) STRICT;
CREATE INDEX desertions_by_player ON desertions (player, since);
