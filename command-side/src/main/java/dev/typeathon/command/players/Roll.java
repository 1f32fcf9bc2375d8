package dev.typeathon.command.players;

import dev.typeathon.command.Actor;
import dev.typeathon.command.CommandResource;
import java.util.List;

/** The list of all players, and what is held about each. Like accounts, it does not depend on the read models. */
public interface Roll extends CommandResource {
    /** Those whose name or full name holds the text, in the order of their names. */
    List<Account> matching(String text, int offset, int limit);

    /** The ids of the streams that belong to a player or to their guests. */
    List<String> streamsOf(Actor player);

    /** Keeps a student's full name, outside the log, in the transaction of the command that is being handled. */
    void setFullNameWithCommand(String player, String fullName);

    /** Deletes what is left of erased players' streams. It also happens by itself, after a crash. */
    void finishErasures();
}
