package dev.typeathon.infra.games;

import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Work that the passing of time calls for. Every node does it, and each job has a thread to itself. */
@Component
class ScheduledJobs {
    private final Heartbeat heartbeat;
    private final Sweeper sweeper;

    ScheduledJobs(Heartbeat heartbeat, Sweeper sweeper) {
        this.heartbeat = heartbeat;
        this.sweeper = sweeper;
    }

    @Scheduled(fixedDelay = Heartbeat.BEAT_SECONDS, timeUnit = TimeUnit.SECONDS)
    void beat() {
        heartbeat.beat();
    }

    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void abandonSilentGames() {
        sweeper.sweep();
    }
}
