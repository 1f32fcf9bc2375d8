package dev.typeathon.command.contests;

import dev.typeathon.command.fairplay.Referee;
import dev.typeathon.command.games.GameStatus;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.GameStarted;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.reviews.Finding;
import dev.typeathon.events.reviews.ReviewStatus;
import java.util.List;

/**
 * What the log holds on an attempt's game, without its keys.
 *
 * @param findings those for which it was flagged
 */
record GameFacts(GameStarted start, LoggedEvent last, List<Finding> findings, ReviewStatus review) {
    boolean running() {
        return !(last.event() instanceof GameEnded);
    }

    boolean finished() {
        return GameStatus.after(last.event()) == GameStatus.FINISHED;
    }

    boolean flaggedOnlyForLateKeys() {
        return findings.stream().allMatch(finding -> finding.check().equals(Referee.LATE_KEYS));
    }
}
