package dev.typeathon.query.contests;

import dev.typeathon.events.LoggedEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** News that a contest has yet to answer with an event of its own: a game's end, a review, a suspension. */
final class Unanswered {
    /** News that changes nothing gets no answer, so none is expected after this long. */
    static final Duration EXPECTED_WITHIN = Duration.ofSeconds(2);

    private final Map<Object, LoggedEvent> news = new HashMap<>();
    private final Map<Object, Long> answers = new HashMap<>();

    /** @param subject a player's id, or an attempt's */
    void ask(Object subject, LoggedEvent logged) {
        if (logged.position() > answers.getOrDefault(subject, 0L)) {
            news.put(subject, logged);
        }
    }

    void answer(Object subject, LoggedEvent logged) {
        answers.put(subject, logged.position());
        news.computeIfPresent(subject, (same, asked) -> asked.position() < logged.position() ? null : asked);
    }

    boolean anyUpTo(long position, Instant now) {
        news.values().removeIf(logged -> logged.time().plus(EXPECTED_WITHIN).isBefore(now));
        return news.values().stream().anyMatch(logged -> logged.position() <= position);
    }
}
