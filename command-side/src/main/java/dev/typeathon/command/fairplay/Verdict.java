package dev.typeathon.command.fairplay;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.reviews.ReviewEvent.Accepted;
import dev.typeathon.events.reviews.ReviewEvent.Restored;
import dev.typeathon.events.reviews.ReviewEvent.Voided;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What an organiser can decide on a finished game. */
public enum Verdict {
    ACCEPT,
    VOID,
    RESTORE;

    public static Verdict named(@Nullable String label) {
        return Arrays.stream(values())
                .filter(verdict -> verdict.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new Refusal("\"decision\" must be accept, void or restore."));
    }

    public static List<Verdict> openAt(ReviewStatus status) {
        return switch (status) {
            case PENDING -> List.of(ACCEPT, VOID);
            case CLEAR, ACCEPTED -> List.of(VOID);
            case VOIDED -> List.of(RESTORE);
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    ReviewEvent decide(ReviewStatus status, ReviewGame review) {
        if (!openAt(status).contains(this)) {
            throw Refusal.conflict("There is nothing to %s: this game is %s.".formatted(label(), status.label()));
        }
        return switch (this) {
            case ACCEPT -> new Accepted(review.game(), review.player(), review.author(), review.reason());
            case VOID -> new Voided(review.game(), review.player(), review.author(), review.reason());
            case RESTORE -> new Restored(review.game(), review.player(), review.author(), review.reason());
        };
    }
}
