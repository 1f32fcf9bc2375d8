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

    /** The cells of an answer's row that differ from answer to answer. */
    record Answer(
            int number,
            @Nullable Integer seat,
            long askedMillis,
            @Nullable Long millis,
            String question,
            @Nullable String text,
            @Nullable String expected,
            String outcome,
            @Nullable Long bet,
            @Nullable Long change,
            @Nullable Long balance) {}

    String mode(GameStarted start);

    /** The cells that say how a game was set up, by column. */
    Map<String, @Nullable Object> settings(List<LoggedEvent> stream, EventLog log);

    List<Key> keys(List<DomainEvent> events);

    default boolean asksQuestions() {
        return false;
    }

    default List<Answer> answers(List<DomainEvent> events) {
        return List.of();
    }

    /** Made afresh for each pseudonymous export. It takes out whatever may hold a name or a player's own text. */
    Redaction redaction(EventLog log, PlayerDirectory players);

    /** The cells of a game's row that only its kind knows, by column. */
    Map<String, Object> figures(DomainEvent end);

    /** A game's first event as its own player may see it. */
    default LoggedEvent disclosed(LoggedEvent start, EventLog log) {
        return start;
    }
}
