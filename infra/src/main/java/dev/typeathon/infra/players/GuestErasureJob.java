package dev.typeathon.infra.players;

import dev.typeathon.command.players.GuestErasure;
import dev.typeathon.infra.node.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Erases unclaimed guests, if the operator has set a period. Every node runs it. */
@Component
class GuestErasureJob {
    private final GuestErasure erasure;
    private final Clock clock;
    private final @Nullable Duration keptFor;

    GuestErasureJob(GuestErasure erasure, Clock clock, Settings settings) {
        this.erasure = erasure;
        this.clock = clock;
        this.keptFor = settings.guestsKeptFor();
    }

    @Scheduled(initialDelay = 5, fixedDelay = 600, timeUnit = TimeUnit.SECONDS)
    void eraseIdleGuests() {
        if (keptFor != null) {
            erasure.eraseIdleSince(clock.instant().minus(keptFor));
        }
    }
}
