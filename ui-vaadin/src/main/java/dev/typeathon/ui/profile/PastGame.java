package dev.typeathon.ui.profile;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.query.games.Game;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A row of a player's history.
 *
 * @param review none for a game that was never flagged or reviewed
 * @param series its main figure at each second, for the kinds of game that have one
 * @param canBeHidden whether its player is offered that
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
        List<Double> series,

        @JsonProperty("private") @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean isPrivate,

        @JsonIgnore boolean canBeHidden) {
    private static final String ABANDONED = "abandoned";

    static PastGame of(Game<?> game, ProfileSection section) {
        ProfileSection.Summary summary = section.summary(game);
        return new PastGame(
                game.id(),
                game.kind(),
                game.finished() ? "finished" : ABANDONED,
                game.endedAt(),
                summary.ranked() && game.counts() && !game.setAside(),
                game.standing() == ReviewStatus.CLEAR ? null : game.standing(),
                summary.title(),
                summary.result(),
                section.series(game),
                game.hidden(),
                !game.hidden() && section.canBeHidden(game));
    }

    Optional<String> whyItDoesNotCount() {
        if (status.equals(ABANDONED)) {
            return Optional.of(ABANDONED);
        }
        if (ranked) {
            return Optional.empty();
        }
        if (review == ReviewStatus.PENDING) {
            return Optional.of("awaits review");
        }
        return Optional.of(review == ReviewStatus.VOIDED ? "void" : "unranked");
    }
}
