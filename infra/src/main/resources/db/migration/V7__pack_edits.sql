-- From here on the log may hold edits of packs, and games under trivia rules 2 and bomb rules 2. Earlier releases would
-- misread them, and refuse a store that has this migration.
DROP INDEX pack_offers;
CREATE INDEX pack_changes ON events (position) WHERE type IN ('content.published', 'content.retired', 'content.availability-set', 'content.edition-saved');
