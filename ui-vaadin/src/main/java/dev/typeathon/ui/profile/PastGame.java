package dev.typeathon.ui.profile;

import dev.typeathon.events.GameKind;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a player's history.
 *
 * @param review none for a game that was never flagged or reviewed
 * @param series its main figure at each second, for the kinds of game that have one
 */
record PastGame(
        String id,
        GameKind kind,
        String status,
        Instant endedAt,
        boolean ranked,
        @Nullable ReviewStatus review,
        String title,
        String result,
        List<Double> series) {
    static PastGame of(Game<?> game, ProfileSection section) {
        ProfileSection.Summary summary = section.summary(game);
        return new PastGame(
                game.id(),
                game.kind(),
                game.finished() ? "finished" : "abandoned",
                game.endedAt(),
                summary.ranked() && game.counts(),
                game.standing() == ReviewStatus.CLEAR ? null : game.standing(),
                summary.title(),
                summary.result(),
                section.series(game));
    }
}
