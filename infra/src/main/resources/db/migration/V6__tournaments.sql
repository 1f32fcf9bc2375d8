-- Tournaments, quizzes, bomb rounds and races among friends have event types that earlier releases do not know.

-- Let a node find all tournaments, and those of one player, without reading the games between them.
CREATE INDEX tournaments ON events (position) WHERE type = 'tournament.created';
CREATE INDEX tournament_joins ON events (payload) WHERE type = 'tournament.joined';
DROP INDEX pack_changes;
CREATE INDEX pack_offers ON events (position) WHERE type IN ('content.published', 'content.retired', 'content.availability-set');
