package dev.typeathon.events.contests;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import org.jspecify.annotations.Nullable;

/** The first event of every contest, whatever its game. */
public interface Terms extends DomainEvent {
    String code();

    /** The name that it began with. */
    String name();

    GameKind game();

    /** Whether a visitor may join with a nickname alone. */
    boolean nicknames();

    /** The id of whoever set it up, or {@code operator}. */
    String author();

    /** How many each player has; in a live contest, its rounds. */
    default int attempts() {
        return 1;
    }

    /** None for a live contest. */
    default @Nullable Window window() {
        return null;
    }

    /** What would set up another contest like it, but for an organiser's own text, which this event does not hold. */
    Format format();
}
