package dev.typeathon.infra.contests;

import dev.typeathon.command.contests.DeadlineMonitor;
import java.time.InstantSource;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Looks for deadlines that have come. Every node does. */
@Component
class DeadlineJob {
    private final DeadlineMonitor monitor;
    private final InstantSource clock;

    DeadlineJob(DeadlineMonitor monitor, InstantSource clock) {
        this.monitor = monitor;
        this.clock = clock;
    }

    @Scheduled(fixedDelay = 250)
    void meetDeadlines() {
        monitor.meetDeadlines(clock.instant());
    }
}
