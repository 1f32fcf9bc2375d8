package dev.typeathon.command.players;

import java.time.Instant;
import java.util.List;

/**
 * The visitors who have played. One is idle since a moment if no player has claimed them, none of their games is
 * running, and they have done nothing after it. That a game was given up, hidden or reviewed does not count.
 */
public interface Guests {
    /** The ids of some of those who are idle and not yet erased. */
    List<String> idleSince(Instant moment, int limit);

    /** Refuses the command that is being handled, as a conflict, unless the guest is still idle when it commits. */
    void requireIdleWithCommand(String guest, Instant moment);

    boolean isErased(String guest);
}
