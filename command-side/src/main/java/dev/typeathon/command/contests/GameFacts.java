package dev.typeathon.command.contests;

import dev.typeathon.command.fairplay.Referee;
import dev.typeathon.command.games.KeyLedger;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.Score;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.events.typing.TypingEvent.Finished;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.events.typing.TypingResult;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What the log holds on an attempt's game, without its keys.
 *
 * @param findings those for which it was flagged
 */
record GameFacts(Started start, LoggedEvent last, List<Finding> findings, ReviewStatus review) {
    private static final String NO_KEYS = KeyLedger.digest(List.of());

    boolean running() {
        return !(last.event() instanceof GameEnded);
    }

    boolean finished() {
        return last.event() instanceof Finished;
    }

    /** Empty unless it was finished and went far enough to rank. */
    Optional<Score> score() {
        // An organiser's own text is practice to the boards, and yet is what this contest is about.
        if (!(last.event() instanceof Finished end
                && (end.ranked() || (start.practice() && !end.inputs().equals(NO_KEYS))))) {
            return Optional.empty();
        }
        TypingResult result = end.result();
        Instant finishedAt =
                start.signal() == null ? last.time() : start.signal().plusMillis(result.millis());
        return Optional.of(new Score(result.wpm(), result.accuracy(), finishedAt, last.position()));
    }

    boolean flaggedOnlyForLateKeys() {
        return findings.stream().allMatch(finding -> finding.check().equals(Referee.LATE_KEYS));
    }
}
