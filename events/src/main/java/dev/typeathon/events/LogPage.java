package dev.typeathon.events;

import java.util.List;

/**
 * The events after one position and up to another, or those of them that a reader asked for.
 *
 * @param head the end of the log when the page was read
 */
public record LogPage(long after, long upTo, long head, List<LoggedEvent> events) {
    /** A part of this page. */
    public LogPage between(long from, long to) {
        return new LogPage(
                from,
                to,
                head,
                events.stream()
                        .filter(logged -> logged.position() > from && logged.position() <= to)
                        .toList());
    }
}
