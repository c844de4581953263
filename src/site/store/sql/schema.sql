-- The site's database as format 5 has it, so this file never changes. A new database runs it, and
-- then the files of each later format, which store/formats.c lists.
--
-- Times called `due`, `since` or `paused_at` are on the live clock. Others are milliseconds since
-- 1970. A token is stored only as its hash, and no address is stored in any form.

-- See store/live_clock.h.
CREATE TABLE live_clock (now INTEGER NOT NULL, ballast BLOB) STRICT;
INSERT INTO live_clock VALUES (1, NULL);

CREATE TABLE hosting (
  season INTEGER NOT NULL,
  holds_names INTEGER NOT NULL,
  revision INTEGER NOT NULL, -- rises when the host changes what the public sees
  hall_revision INTEGER NOT NULL -- rises when an entry changes
) STRICT;
INSERT INTO hosting VALUES (1, 0, 0, 0);

---- Names and players

CREATE TABLE refused_words (word TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Each spelling once, with what the host has said of it.
CREATE TABLE names (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  spelling TEXT NOT NULL UNIQUE,
  folded TEXT NOT NULL,
  -- Shared by the spellings that read alike.
  likeness TEXT AS (iif(folded = '', spelling, replace(folded, ' ', ''))),
  standing TEXT CHECK (standing IN ('waiting', 'approved', 'declined')),
  has_refused_word INTEGER NOT NULL DEFAULT 0,
  objections INTEGER NOT NULL DEFAULT 0 -- how many players the host has taken it from
) STRICT;
CREATE INDEX names_by_standing ON names (standing) WHERE standing IS NOT NULL;
CREATE INDEX names_with_refused_words ON names (number) WHERE has_refused_word;
CREATE INDEX names_frowned_on ON names (likeness) WHERE standing = 'declined' OR objections > 0;

-- Everyone who has a name. A guest is one player for an entry, for a game and its rematches, or
-- for a club and its games.
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  name INTEGER NOT NULL REFERENCES names,
  held INTEGER NOT NULL DEFAULT 0, -- until the host approves the name
  hidden INTEGER NOT NULL DEFAULT 0,
  renamed INTEGER NOT NULL DEFAULT 0 -- by the host
) STRICT;
CREATE INDEX players_by_name ON players (name);

-- Every name in a public answer comes from here.
CREATE VIEW public_names AS
SELECT player, iif(is_withheld, '#' || number, spelling) AS name, is_withheld
FROM (
  SELECT id AS player, number, spelling,
    held OR hidden OR has_refused_word OR standing IS 'declined' AS is_withheld
  FROM players JOIN names ON number = players.name
);

---- The Hall of Fame

CREATE TABLE entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  seed TEXT NOT NULL UNIQUE,
  player INTEGER NOT NULL REFERENCES players,
  streak INTEGER NOT NULL CHECK (streak > 0),
  grown INTEGER NOT NULL,
  daily INTEGER NOT NULL DEFAULT 0, -- a daily run's date, as 20261225
  season INTEGER NOT NULL DEFAULT 1, -- a daily run's is always 1
  hidden INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX entries_by_rank ON entries (daily, season, hidden, streak DESC, grown, id);
CREATE INDEX entries_by_date ON entries (daily, season, hidden, grown);
CREATE INDEX entries_by_player ON entries (player);

-- Records are large, so they are kept out of the table that lists read.
CREATE TABLE records (
  id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
  wins TEXT NOT NULL
) STRICT;

---- Clubs and games

CREATE TABLE clubs (
  id TEXT PRIMARY KEY,
  organiser INTEGER NOT NULL REFERENCES players, -- whose name is the club's
  token TEXT NOT NULL,
  rules TEXT NOT NULL,
  seconds INTEGER NOT NULL, -- 0 for no clock
  increment INTEGER NOT NULL,
  system TEXT CHECK (system IN ('allPlayAll', 'swiss')), -- chosen with the first round
  finished INTEGER NOT NULL DEFAULT 0,
  hidden INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 0,
  due INTEGER NOT NULL -- when it is deleted
) STRICT, WITHOUT ROWID;
CREATE INDEX clubs_by_due ON clubs (due);
CREATE INDEX clubs_by_organiser ON clubs (organiser);

CREATE TABLE members (
  club TEXT REFERENCES clubs ON DELETE CASCADE,
  number INTEGER, -- from 0
  player INTEGER NOT NULL REFERENCES players,
  token TEXT, -- none for someone with no device
  present INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (club, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE pairings (
  id INTEGER PRIMARY KEY,
  club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
  round INTEGER NOT NULL, -- this and the board count from 0
  board INTEGER NOT NULL,
  white INTEGER NOT NULL, -- a member's number
  black INTEGER, -- none for a rest
  game TEXT UNIQUE, -- none at a wooden board
  UNIQUE (club, round, board)
) STRICT;

CREATE TABLE games (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  club TEXT REFERENCES clubs ON DELETE CASCADE,
  rules TEXT NOT NULL,
  seconds INTEGER NOT NULL,
  increment INTEGER NOT NULL,
  listed INTEGER NOT NULL,
  hidden INTEGER NOT NULL DEFAULT 0,
  white INTEGER REFERENCES players,
  black INTEGER REFERENCES players,
  white_token TEXT,
  black_token TEXT,
  -- The score before it. A run of rematches can outlast the rows of its first games.
  white_half_points INTEGER NOT NULL,
  black_half_points INTEGER NOT NULL,
  -- The rest of an OnlineGame: see online/referee.h.
  revision INTEGER NOT NULL DEFAULT 0,
  since INTEGER NOT NULL DEFAULT 0,
  paused_at INTEGER,
  take_backs INTEGER NOT NULL DEFAULT 0,
  take_back_asker INTEGER NOT NULL DEFAULT -1,
  cancelled_take_back INTEGER NOT NULL DEFAULT 0,
  cancelled_draw INTEGER NOT NULL DEFAULT 0,
  rematch_asker INTEGER NOT NULL DEFAULT -1,
  asks_for_vela INTEGER NOT NULL DEFAULT 0,
  next TEXT,
  -- These follow from it, and are here so that no list or search replays a game.
  stage INTEGER NOT NULL DEFAULT 0, -- 0 waiting, 1 playing, 2 ended
  ticking INTEGER NOT NULL DEFAULT 0,
  due INTEGER NOT NULL DEFAULT 0,
  played INTEGER NOT NULL DEFAULT 0,
  position TEXT NOT NULL DEFAULT '',
  to_move TEXT NOT NULL DEFAULT '',
  session TEXT NOT NULL DEFAULT '' -- see session/saved.h
) STRICT;
CREATE INDEX games_by_club ON games (club) WHERE club IS NOT NULL;
CREATE INDEX games_by_white ON games (white);
CREATE INDEX games_by_black ON games (black);
CREATE INDEX games_by_due ON games (due);
CREATE INDEX games_by_stage ON games (stage, listed);
CREATE INDEX games_ticking ON games (ticking) WHERE ticking;
CREATE INDEX games_prunable ON games (number) WHERE stage = 2 AND club IS NULL;

-- Rows are only appended, and last as long as both players. A pairing's latest is the one that
-- counts, as an organiser may correct it.
CREATE TABLE results (
  id INTEGER PRIMARY KEY,
  game INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
  pairing INTEGER REFERENCES pairings ON DELETE SET NULL,
  white INTEGER REFERENCES players ON DELETE CASCADE,
  black INTEGER REFERENCES players ON DELETE CASCADE,
  rules TEXT NOT NULL,
  result TEXT NOT NULL CHECK (result IN ('1-0', '0-1', '1/2-1/2', '*')),
  reason TEXT NOT NULL, -- as a game's state gives it, or 'entered' by the organiser
  ended INTEGER -- unknown for those from before format 5
) STRICT;
CREATE INDEX results_by_pairing ON results (pairing) WHERE pairing IS NOT NULL;
CREATE INDEX results_by_white ON results (white);
CREATE INDEX results_by_black ON results (black);

-- A club's games are hidden with it.
CREATE VIEW game_views AS
SELECT games.*, result, reason,
  hidden OR EXISTS (SELECT 1 FROM clubs WHERE clubs.id = club AND clubs.hidden) AS is_hidden
FROM games LEFT JOIN results ON game = number;

-- Those whose entry, game or club is not hidden.
CREATE VIEW players_in_sight AS
SELECT * FROM players
WHERE EXISTS (SELECT 1 FROM entries WHERE player = players.id AND NOT entries.hidden)
  OR EXISTS (SELECT 1 FROM game_views WHERE white = players.id AND NOT is_hidden)
  OR EXISTS (SELECT 1 FROM game_views WHERE black = players.id AND NOT is_hidden)
  OR EXISTS (SELECT 1 FROM clubs WHERE organiser = players.id AND NOT clubs.hidden)
  OR EXISTS (SELECT 1 FROM members JOIN clubs ON clubs.id = club
    WHERE player = players.id AND NOT clubs.hidden);

---- Nothing of a person outlasts the last thing that refers to it

CREATE VIEW needless_players AS
SELECT id FROM players
WHERE NOT EXISTS (SELECT 1 FROM games WHERE white = players.id)
  AND NOT EXISTS (SELECT 1 FROM games WHERE black = players.id)
  AND NOT EXISTS (SELECT 1 FROM entries WHERE player = players.id)
  AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id)
  AND NOT EXISTS (SELECT 1 FROM clubs WHERE organiser = players.id);

CREATE VIEW needless_names AS
SELECT number, standing FROM names
WHERE objections = 0 AND standing IS NOT 'declined'
  AND NOT (standing IS 'approved' AND (SELECT holds_names FROM hosting))
  AND NOT EXISTS (SELECT 1 FROM players WHERE name = number);

CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
  DELETE FROM players
  WHERE id IN (SELECT id FROM needless_players WHERE id IN (old.white, old.black));
END;

CREATE TRIGGER member_deleted AFTER DELETE ON members BEGIN
  DELETE FROM players WHERE id IN (SELECT id FROM needless_players WHERE id = old.player);
END;

CREATE TRIGGER club_deleted AFTER DELETE ON clubs BEGIN
  DELETE FROM players WHERE id IN (SELECT id FROM needless_players WHERE id = old.organiser);
END;

CREATE TRIGGER entry_deleted AFTER DELETE ON entries BEGIN
  DELETE FROM players WHERE id IN (SELECT id FROM needless_players WHERE id = old.player);
  UPDATE hosting SET hall_revision = hall_revision + 1;
END;

CREATE TRIGGER player_deleted AFTER DELETE ON players BEGIN
  DELETE FROM names WHERE number IN (SELECT number FROM needless_names WHERE number = old.name);
END;

CREATE TRIGGER player_renamed AFTER UPDATE OF name ON players BEGIN
  DELETE FROM names WHERE number IN (SELECT number FROM needless_names WHERE number = old.name);
  UPDATE hosting SET hall_revision = hall_revision + 1;
END;

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
  UPDATE hosting SET hall_revision = hall_revision + 1;
END;

CREATE TRIGGER entry_changed AFTER UPDATE ON entries BEGIN
  UPDATE hosting SET hall_revision = hall_revision + 1;
END;
