package dev.typeathon.query.tournaments;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.tournaments.TournamentIndex;
import dev.typeathon.events.tournaments.TournamentRecord;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists of tournaments, the latest first. They are read from the log, and need no read model. */
public final class TournamentList {
    /** @param stage the latest that was opened, or 0 */
    public record Entry(
            String code, String name, TournamentPhase phase, int stage, int stages, int players, Instant createdAt) {}

    private final EventLog log;
    private final TournamentIndex index;

    public TournamentList(EventLog log, TournamentIndex index) {
        this.log = log;
        this.index = index;
    }

    /** For organisers. */
    public Paged<Entry> all(Paging paging) {
        List<String> ids = index.all();
        return new Paged<>(entries(paging.cut(ids), record -> true).toList(), ids.size());
    }

    /** The latest that a player is in. */
    public List<Entry> of(String player, int most) {
        return entries(index.joinedBy(player), record -> record.competes(player))
                .limit(most)
                .toList();
    }

    private Stream<Entry> entries(List<String> ids, Predicate<TournamentRecord> wanted) {
        return ids.stream()
                .map(log::stream)
                .flatMap(stream ->
                        TournamentRecord.of(stream)
                                .filter(wanted)
                                .map(record -> entry(record, stream.get(0).time()))
                                .stream());
    }

    private static Entry entry(TournamentRecord record, Instant createdAt) {
        return new Entry(
                record.terms().code(),
                record.terms().name(),
                TournamentPhase.of(record),
                record.current(),
                record.terms().stages().size(),
                record.competitors().size(),
                createdAt);
    }
}
