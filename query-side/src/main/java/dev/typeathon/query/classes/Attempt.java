package dev.typeathon.query.classes;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.typing.Effort;
import dev.typeathon.query.typing.TypingDetail;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One game at an assignment.
 *
 * @param cutShort none if it was typed to its end, and far enough to say something
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record Attempt(Result result, Instant endedAt, @Nullable Lack cutShort, ReviewStatus standing) {
    static Attempt of(Game<TypingDetail> game) {
        return of(game, game.standing());
    }

    static Attempt of(Game<TypingDetail> game, ReviewStatus standing) {
        return new Attempt(Result.of(game), game.endedAt(), cutShort(game), standing);
    }

    boolean counts() {
        return cutShort == null && standing.counts();
    }

    /** It passes if there are none. */
    List<Lack> lacks(Targets targets) {
        var lacks = new ArrayList<Lack>();
        if (cutShort != null) {
            lacks.add(cutShort);
        }
        if (targets.wpm() != null && result.shownWpm() < targets.wpm()) {
            lacks.add(Lack.SPEED);
        }
        if (targets.accuracy() != null && result.shownAccuracy() < targets.accuracy()) {
            lacks.add(Lack.ACCURACY);
        } else if (targets.accuracy() == null && result.mostlyWrong()) {
            lacks.add(Lack.CARE);
        }
        if (!standing.counts()) {
            lacks.add(Lack.STANDING);
        }
        return lacks;
    }

    private static @Nullable Lack cutShort(Game<TypingDetail> game) {
        Effort effort = game.detail().effort();
        if (!game.finished() || effort.idle()) {
            return Lack.END;
        }
        return effort.tooShort() ? Lack.LENGTH : null;
    }
}
