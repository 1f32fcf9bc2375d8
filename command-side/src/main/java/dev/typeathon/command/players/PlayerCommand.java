package dev.typeathon.command.players;

import dev.typeathon.command.Command;
import org.jspecify.annotations.Nullable;

/** What can be asked of a player's stream. */
public sealed interface PlayerCommand extends Command<Void> {
    record Register(@Override String stream, PlayerName name, String passwordHash) implements PlayerCommand {}

    /** Registers a student from a roster. */
    record Enrol(@Override String stream, PlayerName name, String fullName, String passwordHash)
            implements PlayerCommand {}

    record ClaimGuest(@Override String stream, String guest) implements PlayerCommand {}

    /** A player's own choice. It is refused if the password that they proved is no longer theirs. */
    record ChangePassword(@Override String stream, String provedHash, String passwordHash) implements PlayerCommand {}

    /** An organiser's, which replaces whatever password there is. */
    record ResetPassword(@Override String stream, String passwordHash) implements PlayerCommand {}

    /**
     * A teacher's, which is refused for the account of a teacher or an organiser.
     *
     * @param replacedHash if given, it is also refused when that is no longer the account's password
     */
    record ResetPupilsPassword(
            @Override String stream, @Nullable String replacedHash, String passwordHash) implements PlayerCommand {}

    record SetOrganiser(@Override String stream, boolean organiser) implements PlayerCommand {}

    record SetTeacher(@Override String stream, boolean teacher) implements PlayerCommand {}

    record Rename(@Override String stream, PlayerName name) implements PlayerCommand {}

    record SetSuspended(@Override String stream, boolean suspended) implements PlayerCommand {}
}
