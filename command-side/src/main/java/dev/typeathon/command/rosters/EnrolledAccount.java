package dev.typeathon.command.rosters;

/**
 * An account that a roster made.
 *
 * @param login the name that the roster gave it, which a rename does not change
 * @param enrolledBy who sent the roster; empty for an account that release 0.1.0 made
 * @param slipHash the hash of the password on its latest slip from a roster; empty likewise
 */
public record EnrolledAccount(String player, String login, String enrolledBy, String slipHash) {}
