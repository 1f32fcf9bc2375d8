package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.contests.Deadlines.Deadline;
import dev.typeathon.command.games.CutOffGame;
import dev.typeathon.events.contests.ContestEvent.AttemptCutOff;
import dev.typeathon.events.contests.ContestIds;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.annotation.SourceId;

/** When a round has ended without an attempt's last keys, tells its game. */
public final class CutOffGames implements Reaction {
    private final Commands commands;
    private final Deadlines deadlines;
    private final Executor executor;
    private final Set<CutOffGame> due = new LinkedHashSet<>();

    /** @param executor sends many commands at once, so that they share commits */
    public CutOffGames(Commands commands, Deadlines deadlines, Executor executor) {
        this.commands = commands;
        this.deadlines = deadlines;
        this.executor = executor;
    }

    @Override
    public String name() {
        return "cut-offs";
    }

    @EventHandler
    void on(AttemptCutOff cut, @SourceId String contest) {
        due.add(new CutOffGame(
                ContestIds.game(contest, cut.player(), cut.attempt()),
                cut.at(),
                cut.reason().label()));
    }

    @Override
    public void afterBatch() {
        FanOut.forEach(due, executor, this::cutOff);
        due.clear();
    }

    /** A game that keys could still finish stays open for as long as any silent game does. */
    private void cutOff(CutOffGame command) {
        if (FanOut.unlessErased(commands, command).orElse(false)) {
            deadlines.add(new Deadline(command.stream(), command.at().plus(RoundEnd.WAIT_FOR_LAST_KEYS)));
        }
    }
}
