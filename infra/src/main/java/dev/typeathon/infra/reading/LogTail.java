package dev.typeathon.infra.reading;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongSupplier;

/** The newest events without keys and ticks. Every reaction asks for the same ones, which are read only once. */
final class LogTail {

    /** Only as long as it takes all to ask, so that none is given what has since been erased. */
    private static final Duration KEPT = Duration.ofMillis(500);

    private record Stretch(long after, long upTo, List<LoggedEvent> events, long readAt) {}

    private final BiFunction<Long, Long, List<LoggedEvent>> log;
    private final LongSupplier nanos;

    /** Each begins where the one before it ends. */
    private final Deque<Stretch> stretches = new ArrayDeque<>();

    /** @param log as {@link EventLog#outcomesBetween} */
    LogTail(BiFunction<Long, Long, List<LoggedEvent>> log, LongSupplier nanos) {
        this.log = log;
        this.nanos = nanos;
    }

    /** @param head the end of the log */
    synchronized List<LoggedEvent> outcomesAfter(long after, long head) {
        long now = nanos.getAsLong();
        stretches.removeIf(stretch -> now - stretch.readAt() > KEPT.toNanos());
        if (stretches.isEmpty()
                || after < stretches.getFirst().after()
                || after > stretches.getLast().upTo()) {
            stretches.clear();
        }
        long known = stretches.isEmpty() ? after : stretches.getLast().upTo();
        if (known < head) {
            stretches.add(new Stretch(known, head, log.apply(known, head), now));
        }
        return stretches.stream()
                .flatMap(stretch -> stretch.events().stream())
                .filter(logged -> logged.position() > after && logged.position() <= head)
                .toList();
    }
}
