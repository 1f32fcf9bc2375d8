package dev.typeathon.query.contests;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.typeathon.events.EventLog;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;

/** Queries about a contest, by id; empty if there is none. All the pages that show one share its tracker. */
public final class LiveContests {
    private static final Duration FOLLOW_EVERY = Duration.ofMillis(50);
    private static final Duration ORDER_EVERY = Duration.ofMillis(200);
    private static final int KEPT = 100;
    private static final Duration KEPT_IDLE = Duration.ofHours(1);

    /** A room full of waiting pages would leave no thread for keys. Those that cannot wait ask again anyway. */
    private static final int MOST_WAITING = 16;

    private final Semaphore waiting = new Semaphore(MOST_WAITING);
    private final EventLog log;
    private final InstantSource clock;
    private final Supplier<Set<String>> keptFromVisitors;
    private final Cache<String, Tracker> trackers =
            Caffeine.newBuilder().maximumSize(KEPT).expireAfterAccess(KEPT_IDLE).build();

    public LiveContests(EventLog log, InstantSource clock) {
        this(log, clock, Set::of);
    }

    /** @param keptFromVisitors the players after whom no ghost is named, since a race is open to visitors */
    public LiveContests(EventLog log, InstantSource clock, Supplier<Set<String>> keptFromVisitors) {
        this.keptFromVisitors = keptFromVisitors;
        this.log = log;
        this.clock = clock;
    }

    /** For screens that poll: however many ask, the log is read at most 20 times a second. */
    public <R> Optional<R> glance(String id, Function<ContestState, R> query) {
        return trackerOf(id).flatMap(tracker -> tracker.read(FOLLOW_EVERY, query));
    }

    /** For racers' pages: however many ask, the lanes are sorted at most five times a second. Empty between rounds. */
    public Optional<RunningOrder> runningOrder(String id) {
        return trackerOf(id).flatMap(tracker -> tracker.runningOrder(ORDER_EVERY));
    }

    /** Sees everything that has been acknowledged. After a game's end or a review, it waits a moment for the ruling. */
    public <R> Optional<R> read(String id, Function<ContestState, R> query) {
        return trackerOf(id).flatMap(tracker -> {
            long acknowledged = tracker.followToEnd();
            if (waiting.tryAcquire()) {
                try {
                    awaitAnswers(tracker, acknowledged);
                } finally {
                    waiting.release();
                }
            }
            return tracker.read(FOLLOW_EVERY, query);
        });
    }

    private static void awaitAnswers(Tracker tracker, long upTo) {
        long looks = Unanswered.EXPECTED_WITHIN.dividedBy(FOLLOW_EVERY);
        while (looks-- > 0 && tracker.awaitsAnswerTo(upTo)) {
            LockSupport.parkNanos(FOLLOW_EVERY.toNanos());
            tracker.followToEnd();
        }
    }

    /** Mistyped codes get no tracker, so that they cannot push out those in use. */
    private Optional<Tracker> trackerOf(String id) {
        if (trackers.getIfPresent(id) == null && log.stream(id).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(trackers.get(id, same -> new Tracker(log, clock, id, keptFromVisitors)));
    }
}
