-- A store as the first release wrote it. Never edit this: every later release must open it.
CREATE TABLE settings (scope TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (scope, key)) STRICT;
CREATE TABLE scores (id INTEGER PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL, value INTEGER NOT NULL, initials TEXT NOT NULL) STRICT;
CREATE TABLE plays (game TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT;
CREATE TABLE tracks (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO settings VALUES ('game/tennis', 'computer', 'hard');
INSERT INTO scores VALUES (17, 'breakin', 'gravity=inward', 9000, 'BEE');
INSERT INTO plays VALUES ('breakin', 4);
INSERT INTO tracks VALUES (1, 'a/b');
PRAGMA user_version = 1;
