package dev.typeathon.ui.games;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import java.util.Optional;

/** What the shared routes need to know of one kind of game. */
public interface KindOfGame {

    GameKind kind();

    /** Whether the rules let this game count. A review can still hold it back. */
    boolean ranked(StoredGame game);

    /** The id of the assignment at which the game is an attempt, for a kind that can be assigned. */
    default Optional<String> assignment(StoredGame game) {
        return Optional.empty();
    }

    /** Whether it is on a text that others may still type for a place today. */
    default boolean isOnTodaysText(StoredGame game) {
        return false;
    }

    /** The result, once there is one. */
    Optional<Object> result(StoredGame game);

    /** The figures that the result has rounded, for a kind that rounds any. */
    default Optional<Object> unrounded(StoredGame game) {
        return Optional.empty();
    }

    /** What sets this game apart from others of its mode. The fields of this record join the game's summary. */
    default Optional<Object> variant(StoredGame game) {
        return Optional.empty();
    }

    /** What a reloaded page needs to go on. The fields of this record join the reply to the running game's player. */
    Object toGoOn(StoredGame game);

    /** What {@code /record} answers, for a kind that has a record. */
    default Optional<Object> record(StoredGame game) {
        return Optional.empty();
    }

    /** The events as {@code /events} may show them. */
    default List<LoggedEvent> disclosed(List<LoggedEvent> stream) {
        return stream;
    }
}
