package dev.typeathon.query.export;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one kind of game puts into an export. */
public interface GameCells {
    /** The cells of a key's row that differ from key to key. */
    record Key(int index, long millis, String key, @Nullable String expected, String outcome, int wordIndex) {}

    String mode(GameStarted start);

    List<Key> keys(List<DomainEvent> events);

    /** The cells of a game's row that only its kind knows, by column. */
    Map<String, Object> figures(DomainEvent end);

    /** A game's first event as its own player may see it. */
    default LoggedEvent disclosed(LoggedEvent start, EventLog log) {
        return start;
    }
}
