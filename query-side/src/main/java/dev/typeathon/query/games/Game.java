package dev.typeathon.query.games;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.reviews.ReviewStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A game that has ended.
 *
 * @param player the player or guest who played it
 * @param position the log position of its end, which gives the finishing order
 * @param finished false if it was abandoned
 * @param detail what its kind has to say about it
 * @param hidden whether it is private
 */
public record Game<D>(
        String id,
        GameKind kind,
        String player,
        long position,
        Instant endedAt,
        boolean finished,
        @Nullable String contest,
        ReviewStatus standing,
        D detail,
        boolean hidden) {

    /** A game that anyone can watch. */
    public Game(
            String id,
            GameKind kind,
            String player,
            long position,
            Instant endedAt,
            boolean finished,
            @Nullable String contest,
            ReviewStatus standing,
            D detail) {
        this(id, kind, player, position, endedAt, finished, contest, standing, detail, false);
    }

    public boolean counts() {
        return finished && standing.counts();
    }

    public Game<D> with(ReviewStatus changed) {
        return new Game<>(id, kind, player, position, endedAt, finished, contest, changed, detail, hidden);
    }

    public Game<D> asHidden() {
        return new Game<>(id, kind, player, position, endedAt, finished, contest, standing, detail, true);
    }
}
