package dev.typeathon.command.typing;

import dev.typeathon.events.LoggedEvent;
import java.util.List;

/** Finds the first events of typing games in the log. It does not depend on the read models. */
public interface TypingIndex {
    /** Those of the games that repeat the one that this event started. */
    List<LoggedEvent> repeatsOf(LoggedEvent start);

    /**
     * Those of one person's games after a position, as a player and as the guests that they have claimed.
     *
     * @param player the id of that player, or of any of those guests
     */
    List<LoggedEvent> startedBy(String player, long after);
}
