package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.Reaction;
import dev.typeathon.command.contests.Deadlines.Deadline;
import dev.typeathon.command.games.CutOffGame;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.bomb.BombEvent.AttemptStarted;
import dev.typeathon.events.contests.ContestEvent.AttemptCutOff;
import dev.typeathon.events.contests.ContestIds;
import dev.typeathon.events.contests.Terms;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import org.axonframework.eventhandling.EventHandler;
import org.axonframework.messaging.annotation.SourceId;

/** When a round has ended without an attempt's last keys, tells its game. It also notes when a game is overdue. */
public final class CutOffGames implements Reaction {
    private final Commands commands;
    private final EventLog log;
    private final Deadlines deadlines;
    private final Executor executor;
    private final Set<CutOffGame> due = new LinkedHashSet<>();
    private final Set<Deadline> begun = new LinkedHashSet<>();

    /** @param executor sends many commands at once, so that they share commits */
    public CutOffGames(Commands commands, EventLog log, Deadlines deadlines, Executor executor) {
        this.commands = commands;
        this.log = log;
        this.deadlines = deadlines;
        this.executor = executor;
    }

    @Override
    public String name() {
        return "cut-offs";
    }

    @EventHandler
    void on(AttemptCutOff cut, @SourceId String contest) {
        GameKind kind = ((Terms) log.firstOf(contest).orElseThrow().event()).game();
        due.add(new CutOffGame(
                ContestIds.game(kind, contest, cut.player(), cut.attempt()),
                cut.at(),
                cut.reason().label()));
    }

    /** A bomb round has no time limit that a room would sit out, so each game is watched for silence. */
    @EventHandler
    void on(AttemptStarted start, @SourceId String game) {
        begun.add(new Deadline(game, start.signal().plus(RoundEnd.WAIT_FOR_LAST_KEYS)));
    }

    @Override
    public void afterBatch() {
        FanOut.forEach(begun, executor, deadlines::add);
        begun.clear();
        FanOut.forEach(due, executor, this::cutOff);
        due.clear();
    }

    /** A typing game that keys could still finish stays open for as long as any silent game does. */
    private void cutOff(CutOffGame command) {
        if (FanOut.unlessErased(commands, command).orElse(false)) {
            // A bomb game says for itself how much longer it waits.
            Duration wait = DeadlineMonitor.isBombGame(command.stream()) ? Duration.ZERO : RoundEnd.WAIT_FOR_LAST_KEYS;
            deadlines.add(new Deadline(command.stream(), command.at().plus(wait)));
        }
    }
}
