package dev.typeathon.query.classes;

import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.typing.TypingProjection;
import java.util.List;
import java.util.Optional;

/**
 * What one attempt comes to by itself. It is made from the log, so a pupil gets it while the read models are down.
 *
 * @param status as if it were the pupil's only attempt
 */
public record Verdict(Status status, Result result, List<Lack> lacks) {
    /**
     * @param stream a typing game with its keys
     * @return none if it has not ended, or had no key
     */
    public static Optional<Verdict> on(List<LoggedEvent> stream, ReviewStatus review, Targets targets) {
        return stream.stream()
                .filter(logged -> logged.event() instanceof GameEnded)
                .findFirst()
                .flatMap(end -> new TypingProjection().project(end, stream))
                .map(game -> Attempt.of(game, review))
                .map(attempt -> new Verdict(
                        Mark.of(List.of(attempt), targets).status(), attempt.result(), attempt.lacks(targets)));
    }
}
