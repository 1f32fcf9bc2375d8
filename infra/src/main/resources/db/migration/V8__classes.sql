-- Classes, teachers and the variants of a typing game have event types that earlier releases do not know.
ALTER TABLE accounts ADD COLUMN teacher BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE accounts ADD COLUMN preferences TEXT NOT NULL DEFAULT '';

-- Lets a node find the classes without reading the games between them.
CREATE INDEX class_changes ON events (position) WHERE (type LIKE 'class.%' OR type = 'player.erased');
