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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a player's history.
 *
 * @param review none for a game that was never flagged or reviewed
 * @param series its main figure at each second, for the kinds of game that have one
 * @param assignment the one that it is an attempt at, for those who may know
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

        @Nullable String assignment,
        @JsonIgnore boolean canBeHidden) {
    private static final String ABANDONED = "abandoned";
    private static final String WITHHELD = "ended";
    private static final String UNRANKED = "unranked";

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
                section.assignmentOf(game).orElse(null),
                !game.hidden() && section.canBeHidden(game));
    }

    /** All that others learn of an attempt at an assignment. */
    static PastGame withheld(Game<?> game) {
        return new PastGame(
                game.id(),
                game.kind(),
                WITHHELD,
                game.endedAt(),
                false,
                null,
                "Private game",
                "",
                List.of(),
                true,
                null,
                false);
    }

    /** What the history says beside its title. That an attempt is private and unranked goes without saying. */
    List<String> labels() {
        if (assignment != null) {
            return Stream.concat(
                            Stream.of("assignment"), whyItDoesNotCount().filter(why -> !why.equals(UNRANKED)).stream())
                    .toList();
        }
        return status.equals(WITHHELD)
                ? List.of()
                : Stream.concat(whyItDoesNotCount().stream(), isPrivate ? Stream.of("private") : Stream.empty())
                        .toList();
    }

    private Optional<String> whyItDoesNotCount() {
        if (status.equals(ABANDONED)) {
            return Optional.of(ABANDONED);
        }
        if (ranked) {
            return Optional.empty();
        }
        if (review == ReviewStatus.PENDING) {
            return Optional.of("awaits review");
        }
        return Optional.of(review == ReviewStatus.VOIDED ? "void" : UNRANKED);
    }
}
