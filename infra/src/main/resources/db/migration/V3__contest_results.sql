-- Contests record their results, in event types that earlier releases do not know.

-- When a contest, or a game that was cut off, is next to be looked at. Reactions fill it from the log, so no backup holds it.
CREATE TABLE deadlines (
    stream TEXT NOT NULL,
    due    BIGINT NOT NULL,
    PRIMARY KEY (stream, due)
);

-- Let a node find all contests, and those of one player, without reading the games between them.
CREATE INDEX contests ON events (stream) WHERE type = 'contest.created';
CREATE INDEX contest_joins ON events (payload) WHERE type = 'contest.joined';
