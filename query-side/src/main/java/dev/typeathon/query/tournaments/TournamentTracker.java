package dev.typeathon.query.tournaments;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.reviews.Decision;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps one tournament up with the log. Whoever asks does the reading, so one that nobody watches costs nothing. */
final class TournamentTracker {
    /** How long a contest may take to answer a game's end, a review or a suspension. */
    private static final Duration NEWS_LASTS = Duration.ofSeconds(2);

    /** Further behind than this, reading the tournament's own streams again is quicker than following everyone's. */
    private static final long MOST_BEHIND = 100_000;

    /** How many of the log's last events a first read looks through. */
    private static final long SEARCHED_FOR_NEWS = 2_000;

    private final EventLog log;
    private final InstantSource clock;
    private final String id;
    private @Nullable LiveTournament tournament;
    private long position;
    private Instant followedAt = Instant.MIN;
    private Instant gameEndedAt = Instant.MIN;
    private Instant revisedAt = Instant.MIN;

    TournamentTracker(EventLog log, InstantSource clock, String id) {
        this.log = log;
        this.clock = clock;
        this.id = id;
    }

    /** @param mostStale how long ago the log may last have been read */
    synchronized <R> Optional<R> read(Duration mostStale, Function<TournamentState, R> query) {
        Instant now = clock.instant();
        if (tournament == null
                || now.isBefore(followedAt)
                || !now.minus(mostStale).isBefore(followedAt)) {
            followToEnd();
        }
        return Optional.ofNullable(tournament).map(known -> query.apply(known.state()));
    }

    synchronized void followToEnd() {
        long head = log.head();
        LiveTournament known = tournament;
        // A read that fails half-way leaves nothing behind, and the next one starts again.
        tournament = null;
        if (known == null || head - position > MOST_BEHIND) {
            known = LiveTournament.read(log, id).orElse(null);
            log.outcomesBetween(head - SEARCHED_FOR_NEWS, head).forEach(this::note);
        } else if (head > position) {
            for (LoggedEvent logged : log.outcomesBetween(position, head)) {
                known.take(logged);
                note(logged);
            }
        }
        position = Math.max(position, head);
        tournament = known;
        followedAt = clock.instant();
    }

    /** The ids of the stages' contests whose results may be about to change. */
    synchronized List<String> contestsWithNews() {
        Instant lately = clock.instant().minus(NEWS_LASTS);
        boolean revised = revisedAt.isAfter(lately);
        return tournament != null && (revised || gameEndedAt.isAfter(lately))
                ? tournament.contests(revised)
                : List.of();
    }

    synchronized boolean awaitsPoints() {
        return tournament != null && tournament.awaitsPoints();
    }

    private void note(LoggedEvent logged) {
        DomainEvent event = logged.event();
        if (event instanceof GameEnded) {
            gameEndedAt = logged.time();
        } else if (event instanceof Decision
                || event instanceof Suspended
                || event instanceof Reinstated
                || event instanceof Erased) {
            revisedAt = logged.time();
        }
    }
}
