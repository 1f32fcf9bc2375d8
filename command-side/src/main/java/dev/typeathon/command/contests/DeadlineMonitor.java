package dev.typeathon.command.contests;

import dev.typeathon.command.Commands;
import dev.typeathon.command.bomb.EndIfOverdue;
import dev.typeathon.command.contests.Deadlines.Deadline;
import dev.typeathon.command.fairplay.Uptime;
import dev.typeathon.command.games.AbandonGame;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;

/** Acts on deadlines that have come. Doing so twice changes nothing, so every node may run one. */
public final class DeadlineMonitor {
    private final Deadlines deadlines;
    private final SettleContests contests;
    private final Commands commands;
    private final Uptime uptime;
    private final Executor executor;

    public DeadlineMonitor(
            Deadlines deadlines, SettleContests contests, Commands commands, Uptime uptime, Executor executor) {
        this.deadlines = deadlines;
        this.contests = contests;
        this.commands = commands;
        this.uptime = uptime;
        this.executor = executor;
    }

    public void meetDeadlines(Instant now) {
        FanOut.forEach(deadlines.dueAt(now), executor, deadline -> {
            if (StreamIds.prefixOf(deadline.stream()).equals(StreamIds.CONTEST)) {
                contests.settle(deadline.stream(), Set.of());
            } else {
                stopWaitingForKeys(deadline.stream(), now);
            }
            deadlines.remove(deadline);
        });
    }

    private void stopWaitingForKeys(String game, Instant now) {
        Instant afterOutage = uptime.since().plus(RoundEnd.WAIT_FOR_LAST_KEYS);
        if (afterOutage.isAfter(now)) {
            deadlines.add(new Deadline(game, afterOutage));
        } else if (isBombGame(game)) {
            FanOut.unlessErased(commands, new EndIfOverdue(game))
                    .flatMap(next -> next)
                    .ifPresent(next -> deadlines.add(new Deadline(game, next)));
        } else {
            FanOut.unlessErased(commands, new AbandonGame(game, null));
        }
    }

    static boolean isBombGame(String game) {
        return GameKind.of(game).equals(Optional.of(GameKind.BOMB));
    }
}
