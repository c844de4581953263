-- Format 5 builds every table anew. This frees their names, and to_5_fill.sql moves the rows over.

DROP INDEX entries_by_rank;
DROP INDEX entries_by_date;
DROP INDEX IF EXISTS clubs_by_due;
DROP INDEX IF EXISTS games_by_club;
DROP INDEX IF EXISTS games_by_stage;
DROP INDEX IF EXISTS games_ticking;
DROP INDEX IF EXISTS games_by_due;

ALTER TABLE live_clock RENAME TO old_live_clock;
ALTER TABLE hosting RENAME TO old_hosting;
ALTER TABLE refused_words RENAME TO old_refused_words;
ALTER TABLE names RENAME TO old_names;
ALTER TABLE entries RENAME TO old_entries;
ALTER TABLE records RENAME TO old_records;
ALTER TABLE clubs RENAME TO old_clubs;
ALTER TABLE games RENAME TO old_games;
