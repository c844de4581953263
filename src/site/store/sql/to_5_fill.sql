-- Moves the rows of format 4, in which a game or a club is a JSON document with its own copy of each
-- name, into the tables of format 5.

UPDATE live_clock SET now = (SELECT now FROM old_live_clock);
UPDATE hosting SET (season, holds_names) = (SELECT season, holds_names FROM old_hosting);
INSERT INTO refused_words SELECT word FROM old_refused_words;

-- The number of a deleted entry or name is never used again.
INSERT INTO sqlite_sequence
SELECT substr(name, length('old_') + 1), seq FROM sqlite_sequence
WHERE name IN ('old_entries', 'old_names');

-- Format 4 answered that a damaged game or club was missing.
DELETE FROM old_clubs WHERE iif(json_valid(state), state ->> '$.organiser.name' IS NULL, 1);
DELETE FROM old_games
WHERE NOT json_valid(state) OR NOT json_valid(summary)
  OR club IS NOT NULL AND club NOT IN (SELECT id FROM old_clubs);

---- Who is who

CREATE TEMP TABLE rematches (id TEXT PRIMARY KEY, next TEXT) WITHOUT ROWID;
INSERT INTO rematches SELECT id, nullif(state ->> '$.next', '') FROM old_games;

CREATE TEMP TABLE series (id TEXT PRIMARY KEY, first TEXT) WITHOUT ROWID;
WITH RECURSIVE linked (id, first) AS (
  SELECT id, id FROM rematches WHERE id NOT IN (SELECT next FROM rematches WHERE next IS NOT NULL)
  UNION ALL
  SELECT next, first FROM linked JOIN rematches USING (id) WHERE next IS NOT NULL
)
INSERT INTO series SELECT * FROM linked;

-- Every place that has a name. A person is known by their token, within one club or one series of
-- rematches, and never by their name.
CREATE TEMP TABLE places (
  owner TEXT, part TEXT, person TEXT, spelling TEXT NOT NULL, player INTEGER,
  PRIMARY KEY (owner, part)
) WITHOUT ROWID;

INSERT INTO places (owner, part, person, spelling)
SELECT id, 'entry', 'entry ' || id, name FROM old_entries
UNION ALL
SELECT id, 'organiser', 'club ' || id, state ->> '$.organiser.name' FROM old_clubs
UNION ALL
SELECT old_clubs.id, 'member ' || key,
  old_clubs.id || ' ' || coalesce(nullif(value ->> '$.key', ''), key), value ->> '$.name'
FROM old_clubs, json_each(state, '$.members')
UNION ALL
SELECT old_games.id, iif(key, 'black', 'white'),
  coalesce(club, first) || ' ' || (value ->> '$.key'), value ->> '$.name'
FROM old_games JOIN series USING (id), json_each(state, '$.seats')
WHERE value ->> '$.key' <> '';

-- Where the host renamed someone in one game alone, each name stays where it was.
CREATE TEMP TABLE people (id INTEGER PRIMARY KEY, person TEXT, spelling TEXT, UNIQUE (person, spelling));
INSERT OR IGNORE INTO people (person, spelling) SELECT person, spelling FROM places;
UPDATE places SET player =
  (SELECT id FROM people WHERE (people.person, people.spelling) = (places.person, places.spelling));

INSERT INTO names (number, spelling, folded, standing)
SELECT number, name, fold(name), standing FROM old_names;
INSERT INTO names (spelling, folded)
SELECT spelling, fold(spelling)
FROM (SELECT spelling FROM people EXCEPT SELECT name FROM old_names);

-- Holding approved every name then in use, even a hidden one. A name on show needs no approval now.
UPDATE names SET standing = NULL
WHERE standing = 'approved' AND spelling IN (SELECT spelling FROM people);

INSERT INTO players (id, name, held)
SELECT id, number, standing IS 'waiting' FROM people JOIN names USING (spelling);

---- The Hall of Fame

INSERT INTO entries (id, seed, player, streak, grown, daily, season, hidden)
SELECT id, seed, (SELECT player FROM places WHERE (owner, part) = (CAST(id AS TEXT), 'entry')),
  streak, grown, daily, season, hidden
FROM old_entries;
UPDATE players SET renamed = 1
WHERE id IN (SELECT player FROM entries JOIN old_entries USING (id) WHERE old_entries.renamed);
INSERT INTO records SELECT id, wins FROM old_records;

---- Clubs

INSERT INTO clubs (id, organiser, token, rules, seconds, increment, finished, hidden, revision, due)
SELECT id, (SELECT player FROM places WHERE (owner, part) = (id, 'organiser')),
  state ->> '$.organiser.key', state ->> '$.rules', coalesce(state ->> '$.clock.seconds', 0),
  coalesce(state ->> '$.clock.increment', 0), state ->> '$.finished', hidden,
  state ->> '$.revision', due
FROM old_clubs;

INSERT INTO members (club, number, player, token, present)
SELECT old_clubs.id, key,
  (SELECT player FROM places WHERE (owner, part) = (old_clubs.id, 'member ' || key)),
  nullif(value ->> '$.key', ''), value ->> '$.present'
FROM old_clubs, json_each(state, '$.members');

CREATE TEMP TABLE old_pairings (
  id INTEGER PRIMARY KEY, club TEXT, round INTEGER, board INTEGER, stored TEXT
);
INSERT INTO old_pairings (club, round, board, stored)
SELECT old_clubs.id, rounds.key, boards.key, boards.value
FROM old_clubs, json_each(state, '$.rounds') AS rounds, json_each(rounds.value) AS boards;

INSERT INTO pairings (id, club, round, board, white, black, game)
SELECT id, club, round, board, stored ->> '$.white', stored ->> '$.black', stored ->> '$.game'
FROM old_pairings;

-- Format 4 chose the system anew for each round. A club that has begun as a Swiss, or is one now, stays one.
UPDATE clubs SET system = (
  SELECT iif(count(*) + count(black) > 8 OR (SELECT sum(present) FROM members WHERE club = clubs.id) > 8,
    'swiss', 'allPlayAll')
  FROM pairings WHERE club = clubs.id AND round = 0 GROUP BY club
);

---- Games

INSERT OR IGNORE INTO games (
  number, id, club, rules, seconds, increment, listed, hidden, white, black, white_token,
  black_token, white_half_points, black_half_points, revision, since, take_backs, take_back_asker,
  rematch_asker, asks_for_vela, next, stage, ticking, due, played, position, to_move, session
)
SELECT number, id, club, summary ->> '$.rules', coalesce(summary ->> '$.clock.seconds', 0),
  coalesce(summary ->> '$.clock.increment', 0), listed, hidden,
  (SELECT player FROM places WHERE (owner, part) = (id, 'white')),
  (SELECT player FROM places WHERE (owner, part) = (id, 'black')),
  nullif(state ->> '$.seats[0].key', ''), nullif(state ->> '$.seats[1].key', ''),
  state ->> '$.halfPoints[0]', state ->> '$.halfPoints[1]', state ->> '$.revision',
  state ->> '$.since', state ->> '$.takeBacks', state ->> '$.takeBackAsker',
  state ->> '$.rematchAsker', state ->> '$.vela', nullif(state ->> '$.next', ''), stage, ticking,
  due, summary ->> '$.played', summary ->> '$.position', summary ->> '$.toMove',
  state ->> '$.session'
FROM old_games;

-- A hidden game stands still. The wait for a first turn has other rules now, so it begins again.
-- The server looks at whatever is due, and resumes it unless it is hidden.
UPDATE games SET paused_at = (SELECT now FROM live_clock), ticking = 0, due = 0
WHERE number IN (
  SELECT number FROM game_views
  WHERE stage < 2 AND (is_hidden OR stage = 1 AND played < 2 AND (seconds OR club IS NOT NULL))
);

---- Results

INSERT INTO results (game, pairing, white, black, rules, result, reason)
SELECT number, (SELECT pairings.id FROM pairings WHERE game = games.id), white, black, rules,
  summary ->> '$.result', summary ->> '$.reason'
FROM games JOIN old_games USING (number)
WHERE games.stage = 2;

-- Those that were entered, and a forfeit for each game that expired and so blocked its round.
INSERT INTO results (pairing, white, black, rules, result, reason)
SELECT pairings.id,
  (SELECT player FROM members WHERE (club, number) = (pairings.club, pairings.white)),
  (SELECT player FROM members WHERE (club, number) = (pairings.club, pairings.black)),
  clubs.rules,
  iif(stored ->> '$.result' <> '*', stored ->> '$.result', iif(to_move = 'white', '0-1', '1-0')),
  iif(stored ->> '$.result' <> '*', 'entered', 'forfeit')
FROM pairings JOIN old_pairings USING (id) JOIN clubs ON clubs.id = pairings.club
  LEFT JOIN game_views ON game_views.id = pairings.game
WHERE pairings.black IS NOT NULL
  AND (stored ->> '$.entered' OR iif(stored ->> '$.result' = '*', reason = 'expired', result IS NULL));

DELETE FROM players WHERE id IN (SELECT id FROM needless_players);

DROP TABLE old_games;
DROP TABLE old_clubs;
DROP TABLE old_records;
DROP TABLE old_entries;
DROP TABLE old_names;
DROP TABLE old_refused_words;
DROP TABLE old_hosting;
DROP TABLE old_live_clock;
