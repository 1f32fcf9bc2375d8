package dev.typeathon.query.tournaments;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameEnded;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.events.players.PlayerEvent.Reinstated;
import dev.typeathon.events.players.PlayerEvent.Suspended;
import dev.typeathon.events.reviews.Decision;
import dev.typeathon.query.LogTracker;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Keeps one tournament up with the log, and notes what may be about to change its stages' results. */
final class TournamentTracker extends LogTracker<LiveTournament> {
    /** How long a contest may take to answer a game's end, a review or a suspension. */
    private static final Duration NEWS_LASTS = Duration.ofSeconds(2);

    /** How many of the log's last events a first read looks through. */
    private static final long SEARCHED_FOR_NEWS = 2_000;

    private final String id;
    private Instant gameEndedAt = Instant.MIN;
    private Instant revisedAt = Instant.MIN;

    TournamentTracker(EventLog log, InstantSource clock, String id) {
        super(log, clock);
        this.id = id;
    }

    /** @param mostStale how long ago the log may last have been read */
    synchronized <R> Optional<R> read(Duration mostStale, Function<TournamentState, R> query) {
        return current(mostStale).map(known -> query.apply(known.state()));
    }

    /** The ids of the stages' contests whose results may be about to change. */
    synchronized List<String> contestsWithNews() {
        Instant lately = clock.instant().minus(NEWS_LASTS);
        boolean revised = revisedAt.isAfter(lately);
        return lastRead()
                .filter(tournament -> revised || gameEndedAt.isAfter(lately))
                .map(tournament -> tournament.contests(revised))
                .orElse(List.of());
    }

    synchronized boolean awaitsPoints() {
        return lastRead().filter(LiveTournament::awaitsPoints).isPresent();
    }

    @Override
    protected Optional<LiveTournament> load(long head) {
        Optional<LiveTournament> tournament = LiveTournament.read(log, id);
        log.outcomesBetween(head - SEARCHED_FOR_NEWS, head).forEach(this::note);
        return tournament;
    }

    @Override
    protected long catchUp(LiveTournament known, long after, long head) {
        for (LoggedEvent logged : log.outcomesBetween(after, head)) {
            known.take(logged);
            note(logged);
        }
        return head;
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
