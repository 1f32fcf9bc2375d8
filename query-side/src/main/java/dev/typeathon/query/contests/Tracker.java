package dev.typeathon.query.contests;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.query.LogTracker;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps one contest up with the log, keys included. */
final class Tracker extends LogTracker<LiveContest> {
    private static final int PAGE = 2_000;

    private final String id;
    private final Supplier<Set<String>> keptFromVisitors;
    private @Nullable RunningOrder order;
    private Instant orderedAt = Instant.MIN;

    Tracker(EventLog log, InstantSource clock, String id, Supplier<Set<String>> keptFromVisitors) {
        super(log, clock);
        this.keptFromVisitors = keptFromVisitors;
        this.id = id;
    }

    /** @param mostStale how long ago the log may last have been read */
    synchronized <R> Optional<R> read(Duration mostStale, Function<ContestState, R> query) {
        return current(mostStale).map(known -> query.apply(new ContestState(known, clock.instant())));
    }

    /** @param mostStale how long all who ask share one order */
    synchronized Optional<RunningOrder> runningOrder(Duration mostStale) {
        if (isStale(orderedAt, mostStale)) {
            order = read(mostStale, RunningOrder::of).flatMap(known -> known).orElse(null);
            orderedAt = clock.instant();
        }
        return Optional.ofNullable(order);
    }

    /** Whether the contest is still expected to record what follows from the events up to a position. */
    synchronized boolean awaitsAnswerTo(long upTo) {
        return lastRead()
                .filter(contest -> contest.unanswered().anyUpTo(upTo, clock.instant()))
                .isPresent();
    }

    @Override
    protected Optional<LiveContest> load(long head) {
        return LiveContest.read(log, id, new Ghosts(log, keptFromVisitors));
    }

    @Override
    protected long catchUp(LiveContest known, long after, long head) {
        long position = after;
        while (position < head) {
            List<LoggedEvent> page = log.after(position, PAGE);
            page.forEach(known::take);
            position = page.isEmpty() ? head : page.get(page.size() - 1).position();
        }
        return position;
    }
}
