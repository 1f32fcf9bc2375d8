package dev.typeathon.query;

import dev.typeathon.events.LoggedEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Hands the events of chosen streams to their readers, each once. Reading a stream whole and following the log overlap,
 * so it notes how far each has come.
 */
public final class WatchedStreams {
    private final Map<String, Watch> watches = new HashMap<>();

    private static final class Watch {
        private final Consumer<LoggedEvent> reader;
        private long position;

        Watch(Consumer<LoggedEvent> reader) {
            this.reader = reader;
        }
    }

    /** Begins at the stream's start, also if it was watched before. */
    public void watch(String stream, Consumer<LoggedEvent> reader) {
        watches.put(stream, new Watch(reader));
    }

    public void forgetIf(Predicate<String> stream) {
        watches.keySet().removeIf(stream);
    }

    /** Takes any event of the log. */
    public void take(LoggedEvent logged) {
        Watch watch = watches.get(logged.stream());
        if (watch != null && logged.position() > watch.position) {
            watch.position = logged.position();
            watch.reader.accept(logged);
        }
    }
}
