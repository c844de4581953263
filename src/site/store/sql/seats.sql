-- Format 6: seats that a key opens, challenges, and rated games.
--
-- A seat or a member that has a player and no token is opened by the keys of that player's account.

ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN paired INTEGER NOT NULL DEFAULT 0; -- from a seek
ALTER TABLE games ADD COLUMN welcomes_bots INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN welcomes_bots INTEGER NOT NULL DEFAULT 0;
-- The only player who may take the empty seat. It is cleared when they do.
ALTER TABLE games ADD COLUMN invited INTEGER REFERENCES accounts ON DELETE CASCADE;

CREATE INDEX games_by_invited ON games (invited, stage) WHERE invited IS NOT NULL;
CREATE INDEX games_unfinished_by_white ON games (white) WHERE stage < 2;
CREATE INDEX games_unfinished_by_black ON games (black) WHERE stage < 2;
CREATE INDEX games_in_lobby ON games (rules, seconds, increment, rated) WHERE stage = 0 AND listed;
CREATE INDEX games_just_met ON games (rules) WHERE stage = 1 AND listed AND played < 2;

-- The game was a rated one, both sides played in it, and it had a result.
ALTER TABLE results ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
