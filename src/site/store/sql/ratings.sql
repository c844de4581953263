-- Format 6: ratings against people. These tables follow from the rated rows of `results`.

-- With these, a result holds all that a recomputation needs, even once its players have left.
ALTER TABLE results ADD COLUMN white_bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN black_bot INTEGER NOT NULL DEFAULT 0;

-- As each stood after the player's latest rated game.
CREATE TABLE ratings (
  player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  rules TEXT NOT NULL,
  rating REAL NOT NULL,
  deviation REAL NOT NULL,
  volatility REAL NOT NULL,
  games INTEGER NOT NULL,
  played INTEGER NOT NULL, -- when that game ended
  -- These are here so that the ranking reads only the index entries of those who are in it.
  ranked_until INTEGER NOT NULL, -- 0 while it is provisional, and soon after that time
  barred INTEGER NOT NULL,
  PRIMARY KEY (player, rules)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_in_ranking ON ratings (rules, rating DESC, player)
  WHERE ranked_until > 0 AND NOT barred;
CREATE INDEX ratings_by_lapse ON ratings (ranked_until) WHERE ranked_until > 0;

-- How many in ratings_in_ranking have each rating, so that a rank costs the same however many play.
CREATE TABLE ranking_counts (
  rules TEXT NOT NULL,
  points INTEGER NOT NULL,
  count INTEGER NOT NULL,
  PRIMARY KEY (rules, points)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER rating_added AFTER INSERT ON ratings WHEN new.ranked_until > 0 AND NOT new.barred
BEGIN
  INSERT INTO ranking_counts VALUES (new.rules, round(new.rating), 1)
  ON CONFLICT (rules, points) DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER rating_deleted AFTER DELETE ON ratings WHEN old.ranked_until > 0 AND NOT old.barred
BEGIN
  UPDATE ranking_counts SET count = count - 1 WHERE (rules, points) = (old.rules, round(old.rating));
END;

CREATE TRIGGER rating_changed AFTER UPDATE ON ratings BEGIN
  UPDATE ranking_counts SET count = count - 1 WHERE (rules, points) = (old.rules, round(old.rating))
    AND old.ranked_until > 0 AND NOT old.barred;
  INSERT INTO ranking_counts SELECT new.rules, round(new.rating), 1
  WHERE new.ranked_until > 0 AND NOT new.barred
  ON CONFLICT (rules, points) DO UPDATE SET count = count + 1;
END;

-- What each game did to a rating, in whole points.
CREATE TABLE rating_changes (
  player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
  rules TEXT NOT NULL,
  games INTEGER NOT NULL, -- this one included
  result INTEGER NOT NULL REFERENCES results,
  old INTEGER NOT NULL,
  new INTEGER NOT NULL,
  provisional INTEGER NOT NULL,
  PRIMARY KEY (player, rules, games)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX rating_changes_by_result ON rating_changes (result, player);

CREATE VIEW barred_from_ranking AS
SELECT player FROM accounts JOIN players ON players.id = player
WHERE bot OR unrated OR hidden OR leaving;

CREATE TRIGGER player_hidden AFTER UPDATE OF hidden ON players BEGIN
  UPDATE ratings SET barred = EXISTS (SELECT 1 FROM barred_from_ranking WHERE player = new.id)
  WHERE player = new.id;
END;

CREATE TRIGGER player_unrated AFTER UPDATE OF unrated ON accounts BEGIN
  UPDATE ratings SET barred = EXISTS (SELECT 1 FROM barred_from_ranking WHERE player = new.player)
  WHERE player = new.player;
END;

---- A player's page

CREATE VIEW deleted_players AS
SELECT id FROM players
WHERE departed OR EXISTS (SELECT 1 FROM accounts WHERE player = players.id AND leaving);

CREATE INDEX results_by_pair ON results (white, black, result, reason) WHERE reason <> 'entered';

-- A result outlasts its game. If that was hidden to the last, the result stays off players' pages.
ALTER TABLE results ADD COLUMN was_hidden INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER hidden_game_deleted BEFORE DELETE ON games WHEN old.hidden BEGIN
  UPDATE results SET was_hidden = 1 WHERE game = old.number;
END;

CREATE TRIGGER hidden_club_deleted BEFORE DELETE ON clubs WHEN old.hidden BEGIN
  UPDATE results SET was_hidden = 1 WHERE game IN (SELECT number FROM games WHERE club = old.id);
END;

-- Those who have a page, or whose entry, game or club is not hidden.
DROP VIEW players_in_sight;
CREATE VIEW players_in_sight AS
SELECT * FROM players
WHERE EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
  OR EXISTS (SELECT 1 FROM entries WHERE player = players.id AND NOT entries.hidden)
  OR EXISTS (SELECT 1 FROM game_views WHERE white = players.id AND NOT is_hidden)
  OR EXISTS (SELECT 1 FROM game_views WHERE black = players.id AND NOT is_hidden)
  OR EXISTS (SELECT 1 FROM clubs WHERE organiser = players.id AND NOT clubs.hidden)
  OR EXISTS (SELECT 1 FROM members JOIN clubs ON clubs.id = club
    WHERE player = players.id AND NOT clubs.hidden);
