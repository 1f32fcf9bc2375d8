package dev.typeathon.query.boards;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import dev.typeathon.query.store.ReadModels;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Queries about boards. Each throws {@link Unavailable} when the read models are. */
public final class Leaderboards {
    /** However many pages poll a board, the database is asked about it once in this time. */
    static final Duration SHARED_FOR = Duration.ofMillis(250);

    /** Over all narrowed boards that are held. */
    private static final int MOST_DERIVED_ROWS = 100_000;

    /** An empty board takes room too. */
    private static final int LEAST_WEIGHT = 100;

    private final ReadModels models;
    private final Ticker ticker;
    private final Cache<BoardId, Held> held =
            Caffeine.newBuilder().maximumSize(200).build();

    private final Cache<Part, Derived> derived = Caffeine.newBuilder()
            .maximumWeight(MOST_DERIVED_ROWS)
            .<Part, Derived>weigher((part, kept) -> kept.ranking.size() + LEAST_WEIGHT)
            .build();

    public Leaderboards(ReadModels models, Ticker ticker) {
        this.models = models;
        this.ticker = ticker;
    }

    public Ranking ranking(BoardId board) {
        Held latest = held.getIfPresent(board);
        return latest != null && fresh(latest) ? latest.ranking : held.asMap().compute(board, this::refreshed).ranking;
    }

    /**
     * A narrowed board. It is worked out from the whole one in memory, and again only when that or the field has changed,
     * however many pages poll it.
     */
    public Ranking ranking(BoardId board, Narrowing narrowing, Field field) {
        Ranking whole = ranking(board);
        if (narrowing.equals(Narrowing.NONE) && field.equals(Field.EVERYONE)) {
            return whole;
        }
        return derived.asMap()
                .compute(
                        new Part(board, narrowing, field.key()),
                        (part, old) -> new Derived(
                                field,
                                old != null && old.ranking.isAsOldAs(whole) && old.field.equals(field)
                                        ? old.ranking
                                        : whole.narrowed(narrowing, field)))
                .ranking;
    }

    /** The packs that have a board of their own. */
    public List<BoardId> packBoards() {
        return models.read(documents -> documents.all(BoardHead.SHELF).values().stream()
                .map(BoardHead::id)
                .filter(id -> id.pack() != null)
                .sorted(Comparator.comparing(BoardId::key))
                .toList());
    }

    private Held refreshed(BoardId board, @Nullable Held old) {
        if (old != null && fresh(old)) {
            return old;
        }
        Ranking ranking = models.read(stored -> Ranking.read(stored, board, old == null ? null : old.ranking));
        return new Held(ranking, ticker.read());
    }

    private boolean fresh(Held candidate) {
        return ticker.read() - candidate.readAt < SHARED_FOR.toNanos();
    }

    private record Part(BoardId board, Narrowing narrowing, String field) {}

    private record Derived(Field field, Ranking ranking) {}

    private record Held(Ranking ranking, long readAt) {}
}
