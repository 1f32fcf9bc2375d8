-- All that cannot be rebuilt. The placeholders are what SQLite and PostgreSQL spell differently.

CREATE TABLE events (
    position ${position},
    sequence INTEGER NOT NULL,
    revision SMALLINT NOT NULL,
    stream   TEXT NOT NULL,
    type     TEXT NOT NULL,
    time     BIGINT NOT NULL,
    payload  TEXT NOT NULL,
    UNIQUE (stream, sequence)
);

-- Whose each stream is, for erasure, and which games are in play, for the sweeper.
CREATE TABLE streams (
    id    TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    open  BOOLEAN NOT NULL
);
CREATE INDEX streams_by_owner ON streams (owner);
CREATE INDEX open_streams ON streams (id) WHERE open;

CREATE TABLE accounts (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT NOT NULL UNIQUE,
    full_name     TEXT NOT NULL DEFAULT '',
    password_hash TEXT NOT NULL DEFAULT '',
    organiser     BOOLEAN NOT NULL DEFAULT FALSE,
    suspended     BOOLEAN NOT NULL DEFAULT FALSE
);

CREATE TABLE guests (
    id     TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX guests_by_player ON guests (player);

CREATE TABLE tokens (
    hash   TEXT PRIMARY KEY,
    player TEXT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

-- The random ids of erased players, their guests and their streams, under which nothing more is stored.
CREATE TABLE erased (
    id TEXT PRIMARY KEY
);

-- The installation's id and keys, and how far the publisher has come.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Axon's token store: which node runs each reader.
CREATE TABLE claims (
    processorName TEXT NOT NULL,
    segment       INTEGER NOT NULL,
    token         ${bytes},
    tokenType     TEXT,
    timestamp     TEXT,
    owner         TEXT,
    PRIMARY KEY (processorName, segment)
);

-- Uploaded pictures and sounds, by the SHA-256 of their bytes.
CREATE TABLE media (
    hash  TEXT PRIMARY KEY,
    type  TEXT NOT NULL,
    bytes ${bytes} NOT NULL
);

-- Lets a node find the packs on offer without reading the games between them.
CREATE INDEX pack_changes ON events (position) WHERE type IN ('content.published', 'content.retired');
