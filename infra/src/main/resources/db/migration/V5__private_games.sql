-- Games can be private. An earlier release must refuse this store, or it would show them to everyone.

-- Lets a node find the repeats of a game that is hidden without reading the games between them.
CREATE INDEX repeats ON events (position) WHERE type = 'typing.started' AND payload LIKE '%"repeatOf":%';
