package dev.typeathon.command.players;

import dev.typeathon.command.Command;

/** What can be asked of a player's stream. */
public sealed interface PlayerCommand extends Command<Void> {
    record Register(@Override String stream, PlayerName name, String passwordHash) implements PlayerCommand {}

    /** Registers a student from a roster. */
    record Enrol(@Override String stream, PlayerName name, String fullName, String passwordHash)
            implements PlayerCommand {}

    record ClaimGuest(@Override String stream, String guest) implements PlayerCommand {}

    record ChangePassword(@Override String stream, String passwordHash) implements PlayerCommand {}

    record SetOrganiser(@Override String stream, boolean organiser) implements PlayerCommand {}

    record Rename(@Override String stream, PlayerName name) implements PlayerCommand {}

    record SetSuspended(@Override String stream, boolean suspended) implements PlayerCommand {}
}
