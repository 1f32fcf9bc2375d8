package dev.typeathon.query.contests;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** The list of all contests, for organisers. It is the one thing about them that needs the read models. */
public final class ContestList implements Projection {
    private static final Shelf<Entry> SHELF = Shelf.of("contests", Entry.class);

    public record Entry(String code, String name, boolean live, Instant createdAt) {}

    public static List<Entry> latestFirst(Documents documents) {
        return documents.all(SHELF).values().stream()
                .sorted(Comparator.comparing(Entry::createdAt).reversed())
                .toList();
    }

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(SHELF);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        if (logged.event() instanceof Terms terms) {
            batch.put(
                    SHELF,
                    logged.stream(),
                    new Entry(terms.code(), terms.name(), terms.window() == null, logged.time()));
        }
    }
}
