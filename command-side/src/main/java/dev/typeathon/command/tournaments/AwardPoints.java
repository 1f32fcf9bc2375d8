package dev.typeathon.command.tournaments;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.contests.StageEvidence;
import dev.typeathon.command.tournaments.TournamentCommand.TakeIn;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.tournaments.StageOutcome;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.events.tournaments.TournamentIndex;
import java.util.List;
import java.util.Set;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.annotation.SourceId;

/** When a stage's result or a player's account changes, has the tournament take that in. Doing it twice changes nothing. */
public final class AwardPoints implements Reaction {
    private final Commands commands;
    private final StageEvidence evidence;
    private final TournamentIndex index;

    public AwardPoints(Commands commands, StageEvidence evidence, TournamentIndex index) {
        this.commands = commands;
        this.evidence = evidence;
        this.index = index;
    }

    @Override
    public String name() {
        return "tournaments";
    }

    @EventHandler
    void on(ContestEvent event, @SourceId String contest) {
        if (StageOutcome.turnsOn(event)) {
            evidence.stageOf(contest)
                    .ifPresent(staged ->
                            takeIn(TournamentIds.ofCode(staged.tournament()), Set.of(staged.stage()), Set.of()));
        }
    }

    @EventHandler
    void on(PlayerEvent event) {
        if (event instanceof Suspended || event instanceof Reinstated || event instanceof Erased) {
            index.joinedBy(event.player()).forEach(tournament -> takeIn(tournament, Set.of(), Set.of(event.player())));
        }
    }

    private void takeIn(String tournament, Set<Integer> stages, Set<String> players) {
        commands.sendTogether(List.of(new TakeIn(tournament, stages, players)));
    }
}
