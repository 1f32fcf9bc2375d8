package dev.typeathon.events.reviews;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.ReviewEvent.Flagged;
import dev.typeathon.events.reviews.ReviewEvent.Voided;
import java.util.List;
import java.util.Locale;

/** Where a game stands with the organisers. */
public enum ReviewStatus {
    CLEAR,
    PENDING,
    ACCEPTED,
    VOIDED;

    /** The status of the game with this stream, after all the decisions that the log holds on it. */
    public static ReviewStatus of(List<LoggedEvent> game, EventLog log) {
        ReviewStatus status = CLEAR.after(game);
        return game.isEmpty() ? status : status.after(log.stream(ReviewEvent.streamOf(game.get(0).stream())));
    }

    public ReviewStatus after(List<LoggedEvent> events) {
        ReviewStatus status = this;
        for (LoggedEvent logged : events) {
            status = status.after(logged.event());
        }
        return status;
    }

    public ReviewStatus after(DomainEvent event) {
        if (event instanceof Decision) {
            return event instanceof Voided ? VOIDED : ACCEPTED;
        }
        return event instanceof Flagged ? PENDING : this;
    }

    /** Whether the game may count in averages, boards and standings. */
    public boolean counts() {
        return this == CLEAR || this == ACCEPTED;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
