package dev.typeathon.query.classes;

import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.typing.TypingDetail;
import dev.typeathon.query.typing.TypingProjection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one attempt comes to by itself. It is made from the log, so a pupil gets it while the read models are down.
 *
 * @param status as if it were the pupil's only attempt
 */
public record Verdict(Status status, Result result, List<Lack> lacks) {
    /** Why an attempt does not pass. */
    public enum Lack {
        /** It was given up, or left to run out. */
        END,
        /** It is a sudden death that ended too soon. */
        LENGTH,
        SPEED,
        ACCURACY,
        /** It awaits review, or is void. */
        STANDING
    }

    /**
     * @param stream a typing game with its keys
     * @return none if it has not ended, or had no key
     */
    public static Optional<Verdict> on(List<LoggedEvent> stream, ReviewStatus review, Targets targets) {
        return stream.stream()
                .filter(logged -> logged.event() instanceof GameEnded || logged.event() instanceof GameAbandoned)
                .findFirst()
                .flatMap(end -> new TypingProjection().project(end, stream))
                .map(game -> on(game, review, targets));
    }

    private static Verdict on(Game<TypingDetail> game, ReviewStatus review, Targets targets) {
        Attempt played = Attempt.of(game);
        Result result = played.result();
        var lacks = new ArrayList<Lack>();
        if (!played.whole()) {
            lacks.add(game.finished() && game.detail().effort().tooShort() ? Lack.LENGTH : Lack.END);
        }
        if (!result.meets(new Targets(targets.due(), targets.wpm(), null))) {
            lacks.add(Lack.SPEED);
        }
        if (!result.meets(new Targets(targets.due(), null, targets.accuracy()))) {
            lacks.add(Lack.ACCURACY);
        }
        if (!review.counts()) {
            lacks.add(Lack.STANDING);
        }
        var judged = new Attempt(result, played.endedAt(), played.whole(), review);
        return new Verdict(Mark.of(List.of(judged), targets).status(), result, lacks);
    }
}
