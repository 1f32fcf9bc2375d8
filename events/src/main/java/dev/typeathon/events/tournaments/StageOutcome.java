package dev.typeathon.events.tournaments;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.contests.AttemptId;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.Reopened;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** As much of a contest's stream as a tournament reads. */
public final class StageOutcome {
    private @Nullable List<String> places;
    private boolean cancelled;

    /** Whether an event of a contest can change its outcome. */
    public static boolean turnsOn(DomainEvent event) {
        return event instanceof Decided || event instanceof Reopened || event instanceof Cancelled;
    }

    public void evolve(DomainEvent event) {
        if (event instanceof Decided decided) {
            places = decided.places().stream().map(AttemptId::player).toList();
        } else if (event instanceof Reopened) {
            places = null;
        } else if (event instanceof Cancelled) {
            cancelled = true;
        }
    }

    /** The placed players, the winner first; nobody if it was cancelled. Empty while it has no result. */
    public Optional<List<String>> places() {
        return cancelled ? Optional.of(List.of()) : Optional.ofNullable(places);
    }
}
