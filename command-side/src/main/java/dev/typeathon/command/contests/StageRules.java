package dev.typeathon.command.contests;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.Programme;
import java.time.Instant;
import java.util.List;

/** How a contest differs when it is a stage: only its tournament lets players in. */
final class StageRules {
    private StageRules() {}

    static void mustBeOpenToAll(Programme programme) {
        if (programme.stage().isPresent()) {
            throw Refusal.forbidden(
                    "This contest is a stage of a tournament, and only those whom the tournament admits can play in it.");
        }
    }

    /** A stage that has just ended must not refuse the tournament's own join, which shares the commit. */
    static List<ContestEvent> enter(ContestRules contest, String player, Instant now) {
        Programme programme = contest.programme();
        boolean over = programme.shutAt(now)
                || programme.cancelled()
                || contest.results().decision().isPresent();
        return over || programme.has(player) ? List.of() : List.of(new Joined(player));
    }

    static boolean canLeave(ContestRules contest, String player) {
        return contest.programme().has(player) && !contest.programme().cancelled();
    }
}
