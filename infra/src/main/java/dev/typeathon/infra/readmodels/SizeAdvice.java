package dev.typeathon.infra.readmodels;

import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.query.store.Generations;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says, once, when the embedded server has more games than it suits. */
final class SizeAdvice {
    static final int GAMES_THAT_FIT = 20_000;

    private static final Logger LOG = LoggerFactory.getLogger(SizeAdvice.class);
    private static final Duration CHECK_EVERY = Duration.ofMinutes(1);

    private final Generations generations;
    private final InstantSource clock;
    private Instant checkAt = Instant.MIN;

    SizeAdvice(Generations generations, InstantSource clock) {
        this.generations = generations;
        this.clock = clock;
    }

    void giveIfDue() {
        if (clock.instant().isBefore(checkAt)) {
            return;
        }
        generations.inService().ifPresent(generation -> {
            checkAt = clock.instant().plus(CHECK_EVERY);
            long games = GameRegistry.KINDS.all().stream()
                    .mapToLong(kind -> generation.count(kind.games()))
                    .sum();
            if (games > GAMES_THAT_FIT) {
                LOG.warn(
                        "The embedded read models hold {} games, all in memory. Past {}, start with --mongo-uri to use MongoDB; it is filled from the log.",
                        games,
                        GAMES_THAT_FIT);
                checkAt = Instant.MAX;
            }
        });
    }
}
