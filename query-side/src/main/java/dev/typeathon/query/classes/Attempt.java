package dev.typeathon.query.classes;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.typing.Effort;
import dev.typeathon.query.typing.TypingDetail;
import java.time.Instant;

/**
 * One game at an assignment.
 *
 * @param whole whether it was typed to its end, and far enough to say something
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record Attempt(Result result, Instant endedAt, boolean whole, ReviewStatus standing) {
    static Attempt of(Game<TypingDetail> game) {
        Effort effort = game.detail().effort();
        boolean whole = game.finished() && !effort.idle() && !effort.tooShort();
        return new Attempt(Result.of(game), game.endedAt(), whole, game.standing());
    }

    boolean counts() {
        return whole && standing.counts();
    }
}
