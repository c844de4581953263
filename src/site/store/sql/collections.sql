-- Format 7: published collections.

-- `bytes` is what the collection adds to its owner's `sync_usage`.
CREATE TABLE collections (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  owner INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  request TEXT, -- the owner's own name for it, so that publishing twice gives one link
  title TEXT NOT NULL DEFAULT '',
  folded TEXT NOT NULL DEFAULT '', -- the title, for the host's search
  bytes INTEGER NOT NULL DEFAULT 0,
  updated INTEGER NOT NULL DEFAULT 0,
  hidden INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX collections_by_owner ON collections (owner, request);

-- Records are large, so they are kept out of the table that the host lists.
CREATE TABLE collection_records (
  number INTEGER PRIMARY KEY REFERENCES collections ON DELETE CASCADE,
  record TEXT NOT NULL
) STRICT;
