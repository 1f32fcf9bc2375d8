package dev.typeathon.ui.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/** How often the door may be tried. The rates by address are far above what 200 people behind one address reach. */
@Component
public final class Throttles {
    private final Throttle passwords =
            new Throttle(10, Duration.ofMinutes(5), "There have been too many wrong passwords for this account.");
    private final Throttle registrations =
            new Throttle(1_000, Duration.ofHours(1), "Too many accounts have been made from this address.");
    private final Throttle guests =
            new Throttle(3_000, Duration.ofHours(1), "Too many visitors have come from this address.");

    /** An account's tries take turns, so many at once neither slip through nor lock it. A right one clears the count. */
    public boolean tryPassword(Account account, BooleanSupplier right) {
        String key = account.id() + account.passwordHash();
        Bucket tries = passwords.buckets.get(key);
        synchronized (tries) {
            passwords.take(key);
            boolean opened = right.getAsBoolean();
            if (opened) {
                tries.reset();
            }
            return opened;
        }
    }

    public void registrationFrom(String address) {
        registrations.take(address);
    }

    void guestFrom(String address) {
        guests.take(address);
    }

    private static final class Throttle {
        private static final int REMEMBERED = 100_000;

        private final LoadingCache<String, Bucket> buckets;
        private final String reason;

        Throttle(int tries, Duration period, String reason) {
            this.reason = reason;
            buckets = Caffeine.newBuilder()
                    .maximumSize(REMEMBERED)
                    .expireAfterAccess(period)
                    .build(key -> Bucket.builder()
                            .addLimit(limit -> limit.capacity(tries).refillGreedy(tries, period))
                            .build());
        }

        void take(String key) {
            ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(1);
            if (!probe.isConsumed()) {
                long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
                throw new Refusal(
                        Refusal.Kind.TOO_OFTEN,
                        "%s Try again in %d s.".formatted(reason, seconds),
                        Map.of("retryAfter", seconds));
            }
        }
    }
}
