package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import java.util.List;

/** The list of all players, and what is held about each. Like accounts, it does not depend on the read models. */
public interface Roll {
    /** Those whose name or full name holds the text, in the order of their names. */
    List<Account> matching(String text, int offset, int limit);

    /** The ids of the streams that belong to a player or to their guests. */
    List<String> streamsOf(Actor player);

    /** Deletes what is left of erased players' streams. It may be repeated, and goes on where a crash stopped it. */
    void finishErasures();
}
