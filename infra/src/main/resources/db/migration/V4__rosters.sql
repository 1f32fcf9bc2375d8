-- Who sent the roster that made an account, and the hash of the password on the slip that they were last given for it.
-- While that is still the account's password, the same roster may be given a new slip.
ALTER TABLE accounts ADD COLUMN enrolled_by TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN slip_hash TEXT NOT NULL DEFAULT '';
