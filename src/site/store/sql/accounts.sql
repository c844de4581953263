-- Format 6: lasting players, and their devices. A key or a code is stored only as its hash.

-- Whatever belongs to an account refers to it, and is deleted with it.
CREATE TABLE accounts (
  player INTEGER PRIMARY KEY REFERENCES players,
  id TEXT NOT NULL UNIQUE, -- public
  bot INTEGER NOT NULL DEFAULT 0,
  unrated INTEGER NOT NULL DEFAULT 0, -- by the host
  made INTEGER NOT NULL DEFAULT 0,
  recovery TEXT,
  recovery_device INTEGER, -- on which that code was made
  leaving INTEGER NOT NULL DEFAULT 0 -- deleted, but not yet wholly erased
) STRICT;
CREATE UNIQUE INDEX accounts_by_recovery ON accounts (recovery) WHERE recovery IS NOT NULL;
CREATE INDEX accounts_leaving ON accounts (player) WHERE leaving;

CREATE TABLE devices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  key TEXT NOT NULL UNIQUE,
  label TEXT NOT NULL DEFAULT '',
  joined INTEGER NOT NULL DEFAULT 0,
  joined_by TEXT, -- a code, so that a repeated request is known for one
  code TEXT, -- the short code that it shows
  code_ends INTEGER
) STRICT;
CREATE UNIQUE INDEX devices_by_code ON devices (code) WHERE code IS NOT NULL;
CREATE INDEX devices_by_player ON devices (player);

-- So that a device can tell being shut out from a server that has lost its player.
CREATE TABLE closed_keys (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TRIGGER device_deleted AFTER DELETE ON devices BEGIN
  INSERT OR IGNORE INTO closed_keys VALUES (old.key);
END;

---- An account's results outlast its opponents

-- A deleted player. The row has no name, and stays with their results, so that ratings can be
-- recomputed.
ALTER TABLE players ADD COLUMN departed INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER guest_deleted BEFORE DELETE ON players BEGIN
  UPDATE results SET white = NULL
  WHERE white = old.id AND EXISTS (SELECT 1 FROM accounts WHERE player = black);
  UPDATE results SET black = NULL
  WHERE black = old.id AND EXISTS (SELECT 1 FROM accounts WHERE player = white);
END;

-- These count for nothing outside their game or club, and anyone can make them at will.
CREATE TRIGGER called_off_game_deleted BEFORE DELETE ON games BEGIN
  DELETE FROM results WHERE game = old.number AND result = '*';
END;

CREATE TRIGGER club_with_entered_results_deleted BEFORE DELETE ON clubs BEGIN
  DELETE FROM results
  WHERE pairing IN (SELECT id FROM pairings WHERE club = old.id) AND reason = 'entered';
END;

DROP VIEW needless_players;
CREATE VIEW needless_players AS
SELECT id FROM players
WHERE NOT (departed AND EXISTS (SELECT 1 FROM results WHERE white = players.id))
  AND NOT (departed AND EXISTS (SELECT 1 FROM results WHERE black = players.id))
  AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
  AND NOT EXISTS (SELECT 1 FROM games WHERE white = players.id)
  AND NOT EXISTS (SELECT 1 FROM games WHERE black = players.id)
  AND NOT EXISTS (SELECT 1 FROM entries WHERE player = players.id)
  AND NOT EXISTS (SELECT 1 FROM members WHERE player = players.id)
  AND NOT EXISTS (SELECT 1 FROM clubs WHERE organiser = players.id);
