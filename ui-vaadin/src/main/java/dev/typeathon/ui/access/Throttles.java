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
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** How often the door may be tried, and games started. The rates by address are far above what 200 people behind one address reach. */
@Component
public final class Throttles {
    private static final String WRONG_PASSWORDS = "There have been too many wrong passwords for this account.";

    private final Throttle passwordsByDevice = new Throttle(10, Duration.ofMinutes(5), WRONG_PASSWORDS);
    private final Throttle passwordsByAddress = new Throttle(10, Duration.ofMinutes(5), WRONG_PASSWORDS);
    /** It fills faster than one address can empty it. */
    private final Throttle passwordsOfStrangers = new Throttle(50, Duration.ofMinutes(10), WRONG_PASSWORDS);

    private final Throttle registrations =
            new Throttle(1_000, Duration.ofHours(1), "Too many accounts have been made from this address.");
    private final Throttle guests =
            new Throttle(3_000, Duration.ofHours(1), "Too many visitors have come from this address.");

    private final Throttle classCodes =
            new Throttle(20, Duration.ofMinutes(10), "You have tried too many wrong codes.");
    private final Throttle starts = new Throttle(
            1_000,
            Duration.ofSeconds(500),
            "You have started too many games: the limit is 1,000 at once, and then 2 a second.");

    /** A search that refuses uses up a try. A right code clears no earlier ones, since any pupil knows one. */
    public <T> T tryClassCode(String player, Supplier<T> search) {
        classCodes.take(player);
        T found = search.get();
        classCodes.buckets.get(player).addTokens(1);
        return found;
    }

    /** A try from no known place. */
    public boolean tryPassword(Account account, BooleanSupplier right) {
        return tryPasswordFrom("", account, right);
    }

    /** A client can choose its address, so the wrong tries of all addresses are capped together too. */
    boolean tryPasswordFrom(String address, Account account, BooleanSupplier right) {
        String key = keyOf(account);
        Bucket shared = passwordsOfStrangers.buckets.get(key);
        synchronized (shared) {
            passwordsOfStrangers.take(key);
            boolean wrong = false;
            try {
                wrong = !passwordsByAddress.attempt(key + " " + address, right);
                return !wrong;
            } finally {
                if (!wrong) {
                    shared.addTokens(1);
                }
            }
        }
    }

    /** @param device the id of a browser that has logged in to this account before */
    boolean tryPasswordOnDevice(String device, Account account, BooleanSupplier right) {
        return passwordsByDevice.attempt(keyOf(account) + " " + device, right);
    }

    /** A new password starts every count afresh. */
    private static String keyOf(Account account) {
        return account.id() + account.passwordHash();
    }

    public void registrationFrom(String address) {
        registrations.take(address);
    }

    void startBy(String caller) {
        starts.take(caller);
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
                            .withNanosecondPrecision()
                            .addLimit(limit -> limit.capacity(tries).refillGreedy(tries, period))
                            .build());
        }

        /** Tries take turns, so many at once neither slip through nor lock the account. A right one clears the count. */
        boolean attempt(String key, BooleanSupplier right) {
            Bucket tries = buckets.get(key);
            synchronized (tries) {
                take(key);
                boolean opened = right.getAsBoolean();
                if (opened) {
                    tries.reset();
                }
                return opened;
            }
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
