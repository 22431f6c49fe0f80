BEGIN TRANSACTION;
CREATE TABLE plays (game TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT;
CREATE TABLE scores (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, variant TEXT NOT NULL, value INTEGER NOT NULL,
        initials TEXT NOT NULL
    ) STRICT;
CREATE TABLE settings (scope TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (scope, key)) STRICT;
INSERT INTO "settings" VALUES('card','built-in','70');
INSERT INTO "settings" VALUES('card','own','console/hello
toy/pong');
CREATE TABLE tracks (number INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO "tracks" VALUES(1,'toy/ping');
INSERT INTO "tracks" VALUES(2,'toy/pong');
COMMIT;
PRAGMA user_version = 1;
