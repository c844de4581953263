-- Format 6: the players' documents, which the server keeps for sync and never looks into.

-- A player's revisions count up from 1, and each write of a document takes the next. `bytes` is what
-- the document costs against the quota. It comes before the text so that it is read without it.
CREATE TABLE documents (
  player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  name TEXT NOT NULL,
  revision INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX documents_by_name ON documents (player, name);
CREATE UNIQUE INDEX documents_by_revision ON documents (player, revision);

-- The last revision that a player wrote in each recent timeline. See sync/cursor.h.
CREATE TABLE sync_timelines (
  player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  timeline INTEGER NOT NULL,
  last_revision INTEGER NOT NULL,
  PRIMARY KEY (player, timeline)
) STRICT, WITHOUT ROWID;

-- The sum of a player's `bytes`.
CREATE TABLE sync_usage (
  player INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  used INTEGER NOT NULL
) STRICT;

-- One row: the sum of everyone's `used`.
CREATE TABLE sync_total (used INTEGER NOT NULL) STRICT;
INSERT INTO sync_total VALUES (0);

CREATE TRIGGER sync_usage_added AFTER INSERT ON sync_usage BEGIN
  UPDATE sync_total SET used = used + new.used;
END;
CREATE TRIGGER sync_usage_changed AFTER UPDATE OF used ON sync_usage BEGIN
  UPDATE sync_total SET used = used + new.used - old.used;
END;
CREATE TRIGGER sync_usage_deleted AFTER DELETE ON sync_usage BEGIN
  UPDATE sync_total SET used = used - old.used;
END;
