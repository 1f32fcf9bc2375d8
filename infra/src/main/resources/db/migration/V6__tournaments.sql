-- Tournaments, quizzes, bomb rounds and races among friends have event types that earlier releases do not know.

-- Let a node find all tournaments, and those of one player, without reading the games between them.
CREATE INDEX tournaments ON events (position) WHERE type = 'tournament.created';
CREATE INDEX tournament_joins ON events (payload) WHERE type = 'tournament.joined';
DROP INDEX pack_changes;
CREATE INDEX pack_offers ON events (position) WHERE type IN ('content.published', 'content.retired', 'content.availability-set');
-- Let a node count a host's races, and find the latest games to make ghosts of.
CREATE INDEX race_hosts ON events (payload) WHERE type = 'contest.race-hosted';
CREATE INDEX typing_finishes ON events (position) WHERE type = 'typing.finished';
