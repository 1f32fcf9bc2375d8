package dev.typeathon.command.contests;

import dev.typeathon.command.CommandResource;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.tournaments.StageOutcome;
import java.util.List;
import java.util.Optional;

/** What a tournament weighs from outside its own stream: its stages' results, and its players' accounts. */
public final class StageEvidence implements CommandResource {
    private final EventLog log;
    private final Evidence evidence;

    public StageEvidence(EventLog log, Evidence evidence) {
        this.log = log;
        this.evidence = evidence;
    }

    /** A contest's place in a tournament, if it has one. */
    public Optional<Staged> stageOf(String contest) {
        return log.outcomesOf(contest).stream()
                .map(LoggedEvent::event)
                .filter(Staged.class::isInstance)
                .map(Staged.class::cast)
                .findFirst();
    }

    /** @see StageOutcome#places */
    public Optional<List<String>> placesIn(String contest) {
        var outcome = new StageOutcome();
        log.outcomesOf(contest).forEach(logged -> outcome.evolve(logged.event()));
        return outcome.places();
    }

    public boolean isSuspendedOrErased(String player) {
        return evidence.isSuspendedOrErased(player);
    }
}
