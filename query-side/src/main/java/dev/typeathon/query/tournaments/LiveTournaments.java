package dev.typeathon.query.tournaments;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.contests.ContestState;
import dev.typeathon.query.contests.LiveContests;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Queries about a tournament, by id; empty if there is none. All the pages that show one share its tracker. */
public final class LiveTournaments {
    private static final Duration FOLLOW_EVERY = Duration.ofMillis(50);
    private static final Duration POINTS_EXPECTED_WITHIN = Duration.ofSeconds(2);
    private static final int KEPT = 50;
    private static final Duration KEPT_IDLE = Duration.ofHours(1);

    /** A room full of waiting pages would leave no thread for keys. Those that cannot wait ask again anyway. */
    private static final int MOST_WAITING = 16;

    private final Semaphore waiting = new Semaphore(MOST_WAITING);
    private final EventLog log;
    private final LiveContests contests;
    private final InstantSource clock;
    private final Cache<String, TournamentTracker> trackers =
            Caffeine.newBuilder().maximumSize(KEPT).expireAfterAccess(KEPT_IDLE).build();

    public LiveTournaments(EventLog log, LiveContests contests, InstantSource clock) {
        this.log = log;
        this.contests = contests;
        this.clock = clock;
    }

    /** However many ask, the log is read at most 20 times a second. */
    public <R> Optional<R> glance(String id, Function<TournamentState, R> query) {
        return trackerOf(id).flatMap(tracker -> tracker.read(FOLLOW_EVERY, query));
    }

    /** Sees everything that has been acknowledged. After a stage's result or its revision, it waits a moment for the points. */
    public <R> Optional<R> read(String id, Function<TournamentState, R> query) {
        return trackerOf(id).flatMap(tracker -> {
            tracker.followToEnd();
            if (waiting.tryAcquire()) {
                try {
                    awaitRulings(tracker);
                    awaitPoints(tracker);
                } finally {
                    waiting.release();
                }
            }
            return tracker.read(FOLLOW_EVERY, query);
        });
    }

    private void awaitRulings(TournamentTracker tracker) {
        for (String contest : tracker.contestsWithNews()) {
            contests.read(contest, ContestState::revision).ifPresent(answered -> tracker.followToEnd());
        }
    }

    private static void awaitPoints(TournamentTracker tracker) {
        long looks = POINTS_EXPECTED_WITHIN.dividedBy(FOLLOW_EVERY);
        while (looks-- > 0 && tracker.awaitsPoints()) {
            LockSupport.parkNanos(FOLLOW_EVERY.toNanos());
            tracker.followToEnd();
        }
    }

    /** Mistyped codes get no tracker, so that they cannot push out those in use. */
    private Optional<TournamentTracker> trackerOf(String id) {
        if (trackers.getIfPresent(id) == null && log.firstOf(id).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(trackers.get(id, same -> new TournamentTracker(log, clock, id)));
    }
}
