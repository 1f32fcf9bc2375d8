package dev.typeathon.infra.games;

import dev.typeathon.command.players.Roll;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Work that the passing of time calls for. Every node does it, and each job has a thread to itself. */
@Component
class ScheduledJobs {
    private final Heartbeat heartbeat;
    private final Sweeper sweeper;
    private final Roll roll;

    ScheduledJobs(Heartbeat heartbeat, Sweeper sweeper, Roll roll) {
        this.heartbeat = heartbeat;
        this.sweeper = sweeper;
        this.roll = roll;
    }

    @Scheduled(fixedDelay = Heartbeat.BEAT_SECONDS, timeUnit = TimeUnit.SECONDS)
    void beat() {
        heartbeat.beat();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void abandonSilentGames() {
        sweeper.sweep();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void finishErasures() {
        roll.finishErasures();
    }
}
