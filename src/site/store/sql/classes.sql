-- Format 7: classes, their pupils, and the work that a teacher sets.

CREATE TABLE classes (
  id TEXT PRIMARY KEY,
  teacher INTEGER REFERENCES accounts, -- none once deleted, until the class has been dissolved
  name TEXT NOT NULL,
  made INTEGER NOT NULL
) STRICT;
CREATE INDEX classes_by_teacher ON classes (teacher);

-- A pupil's own name is here and nowhere else. Their row of `players` has an alias.
CREATE TABLE pupils (
  player INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
  class TEXT NOT NULL REFERENCES classes,
  name TEXT NOT NULL,
  namesake INTEGER NOT NULL, -- 1, or higher for a later pupil of the same name
  card TEXT NOT NULL UNIQUE, -- the hash of its code
  issued INTEGER NOT NULL, -- when that card was
  request TEXT NOT NULL, -- the hash of the one that added the pupil
  seen INTEGER -- when they last signed in or reported
) STRICT;
CREATE INDEX pupils_by_class ON pupils (class);

CREATE TABLE class_work (
  id TEXT NOT NULL UNIQUE,
  class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  set_at INTEGER NOT NULL,
  task TEXT NOT NULL -- JSON: its kind, and that kind's fields
) STRICT;
CREATE INDEX class_work_by_class ON class_work (class);

---- A pupil's report

CREATE TABLE work_done (
  pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
  work TEXT REFERENCES class_work (id) ON DELETE CASCADE,
  done INTEGER NOT NULL,
  total INTEGER NOT NULL,
  PRIMARY KEY (pupil, work)
) STRICT, WITHOUT ROWID;
CREATE INDEX work_done_by_work ON work_done (work);

CREATE TABLE mistakes_made (
  pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
  kind TEXT,
  count INTEGER NOT NULL,
  PRIMARY KEY (pupil, kind)
) STRICT, WITHOUT ROWID;

---- A class's tournaments

-- The organiser of such a club is the teacher, and no token opens that place.
ALTER TABLE clubs ADD COLUMN class TEXT REFERENCES classes;
ALTER TABLE clubs ADD COLUMN number_in_class INTEGER;
CREATE INDEX clubs_by_class ON clubs (class, number_in_class) WHERE class IS NOT NULL;

-- What a class's clubs call its pupils. Only the keys of that class may be shown it.
CREATE VIEW pupil_names AS
SELECT player, class, iif(namesake = 1, name, name || ' (' || namesake || ')') AS name FROM pupils;
