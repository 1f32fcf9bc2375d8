package dev.typeathon.infra.games;

import dev.typeathon.command.players.Roll;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Keeps the heartbeat, the sweeper and unfinished erasures going. Each has a thread, so that a long sweep does not pass for an outage. */
@Component
class Rounds {

    private static final Logger LOG = LoggerFactory.getLogger(Rounds.class);
    private static final Duration SWEEP = Duration.ofMinutes(1);

    private final ScheduledExecutorService threads =
            Executors.newScheduledThreadPool(3, new CustomizableThreadFactory("rounds-"));
    private final Heartbeat heartbeat;
    private final Sweeper sweeper;
    private final Roll roll;

    Rounds(Heartbeat heartbeat, Sweeper sweeper, Roll roll) {
        this.roll = roll;
        this.heartbeat = heartbeat;
        this.sweeper = sweeper;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        attempt(heartbeat::beat);
        every(Heartbeat.BEAT, heartbeat::beat);
        every(SWEEP, sweeper::sweep);
        every(SWEEP, roll::finishErasures);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        threads.shutdown();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A round catches its own failures, and ends with the threads.
    private void every(Duration pause, Runnable round) {
        threads.scheduleWithFixedDelay(() -> attempt(round), pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static void attempt(Runnable round) {
        try {
            round.run();
        } catch (RuntimeException e) {
            LOG.debug("The store is away, which health reports. The next round tries again.", e);
        }
    }
}
