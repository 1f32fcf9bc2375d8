package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import dev.typeathon.ui.api.SpareThreads;
import dev.typeathon.ui.api.ThreadQuota;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/**
 * Lets one password be hashed on each processor at a time, in the order of arrival. So the threads that take keys compete
 * with a few hashes, and not with a whole room's.
 */
@Component
public final class HashingQueue {
    private static final int MOST_WAITING = 500;

    /** Less than the minute that proxies commonly wait for a reply. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(45);

    private static final int RETRY_SECONDS = 10;

    private final Semaphore turns;
    private final ThreadQuota places;
    private final Duration longestWait;
    private final Set<Thread> hashing = ConcurrentHashMap.newKeySet();

    @Autowired
    public HashingQueue(SpareThreads threads) {
        this(threads, Runtime.getRuntime().availableProcessors(), MOST_WAITING, LONGEST_WAIT);
    }

    HashingQueue(SpareThreads threads, int atOnce, int mostWaiting, Duration longestWait) {
        this.turns = new Semaphore(atOnce, true);
        this.places = new ThreadQuota(threads, atOnce + mostWaiting);
        this.longestWait = longestWait;
    }

    /**
     * Waits for a turn, unless this thread is having one.
     *
     * @throws Refusal if the queue is full, or the turn is too long in coming
     */
    public <T> T inTurn(Supplier<T> work) {
        if (hashing.contains(Thread.currentThread())) {
            return work.get();
        }
        if (!places.tryAcquire()) {
            throw busy();
        }
        try {
            awaitTurn();
            try {
                hashing.add(Thread.currentThread());
                return work.get();
            } finally {
                hashing.remove(Thread.currentThread());
                turns.release();
            }
        } finally {
            places.release();
        }
    }

    private void awaitTurn() {
        try {
            if (!turns.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS)) {
                throw busy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        }
    }

    private static Refusal busy() {
        return new Refusal(
                Refusal.Kind.UNAVAILABLE,
                "Too many people are logging in at once. Try again in %d s.".formatted(RETRY_SECONDS),
                Map.of("retryAfter", RETRY_SECONDS));
    }
}
