package dev.typeathon.query.contests;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps one contest up with the log. Whoever asks does the reading, so a contest that nobody watches costs nothing. */
final class Tracker {
    private static final int PAGE = 2_000;

    /** Further behind than this, reading the contest's own streams again is quicker than following everyone's. */
    private static final long MOST_BEHIND = 100_000;

    private final EventLog log;
    private final InstantSource clock;
    private final String id;
    private final AtomicLong readsBegun = new AtomicLong();
    private @Nullable LiveContest contest;
    private long position;
    private long lastReadDone;
    private Instant followedAt = Instant.MIN;
    private @Nullable RunningOrder order;
    private Instant orderedAt = Instant.MIN;

    Tracker(EventLog log, InstantSource clock, String id) {
        this.log = log;
        this.clock = clock;
        this.id = id;
    }

    /** @param mostStale how long ago the log may last have been read */
    synchronized <R> Optional<R> read(Duration mostStale, Function<ContestState, R> query) {
        Instant now = clock.instant();
        if (contest == null || isStale(followedAt, now, mostStale)) {
            follow();
            followedAt = now;
        }
        return Optional.ofNullable(contest).map(known -> query.apply(new ContestState(known, clock.instant())));
    }

    /** @param mostStale how long all who ask share one order */
    synchronized Optional<RunningOrder> runningOrder(Duration mostStale) {
        Instant now = clock.instant();
        if (isStale(orderedAt, now, mostStale)) {
            order = read(mostStale, RunningOrder::of).flatMap(known -> known).orElse(null);
            orderedAt = now;
        }
        return Optional.ofNullable(order);
    }

    /** Reads the log to its end, and returns that position. Those who wait for their turn together share one read. */
    long followToEnd() {
        long begunBefore = readsBegun.get();
        synchronized (this) {
            if (lastReadDone <= begunBefore) {
                follow();
                followedAt = clock.instant();
            }
            return position;
        }
    }

    /** Whether the contest is still expected to record what follows from the events up to a position. */
    synchronized boolean awaitsAnswerTo(long upTo) {
        return contest != null && contest.unanswered().anyUpTo(upTo, clock.instant());
    }

    private static boolean isStale(Instant since, Instant now, Duration mostStale) {
        return now.isBefore(since) || !now.minus(mostStale).isBefore(since);
    }

    private void follow() {
        long read = readsBegun.incrementAndGet();
        long head = log.head();
        LiveContest known = contest;
        // A read that fails half-way leaves nothing behind, and the next one starts again.
        contest = null;
        if (known == null || head - position > MOST_BEHIND) {
            known = LiveContest.read(log, id).orElse(null);
        } else {
            catchUp(known, head);
        }
        position = Math.max(position, head);
        contest = known;
        lastReadDone = read;
    }

    private void catchUp(LiveContest known, long head) {
        while (position < head) {
            List<LoggedEvent> page = log.after(position, PAGE);
            page.forEach(known::take);
            position = page.isEmpty() ? head : page.get(page.size() - 1).position();
        }
    }
}
