package dev.typeathon.query.contests;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.contests.ContestEvent;
import dev.typeathon.events.contests.ContestEvent.Cancelled;
import dev.typeathon.events.contests.ContestEvent.Decided;
import dev.typeathon.events.contests.ContestEvent.Joined;
import dev.typeathon.events.contests.ContestEvent.PlayerRemoved;
import dev.typeathon.events.contests.ContestEvent.RaceHosted;
import dev.typeathon.events.contests.ContestEvent.RematchCalled;
import dev.typeathon.events.contests.ContestEvent.Renamed;
import dev.typeathon.events.contests.ContestEvent.Reopened;
import dev.typeathon.events.contests.ContestEvent.Staged;
import dev.typeathon.events.contests.Terms;
import dev.typeathon.events.players.PlayerEvent.Erased;
import dev.typeathon.query.projecting.Projection;
import dev.typeathon.query.store.Batch;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The organisers' list of contests, and each player's. They are the one thing about contests that needs the read models. */
public final class ContestList implements Projection {
    private static final Shelf<Entry> SHELF = Shelf.of("contests", Entry.class);

    /** They are many, and none of the organisers' business, so they are only ever found by id. */
    private static final Shelf<Entry> RACES = Shelf.of("races", Entry.class);

    private static final Shelf<Joins> JOINS = Shelf.of("contest-joins", Joins.class);
    private static final Shelf<Holder> HOLDERS = Shelf.of("contest-holders", Holder.class);
    private static final int JOINS_KEPT = 100;

    /** Where a contest stands, as far as a list says. */
    public enum Status {
        OPEN,
        /** It has its result. A grant or a rematch opens it again. */
        FINISHED,
        CANCELLED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** @param tournament the code of the one in which it is a stage */
    public record Entry(
            String code,
            String name,
            boolean live,
            Instant createdAt,
            GameKind game,
            Status status,
            @Nullable String tournament) {
        /** A typing contest that is open. */
        public Entry(String code, String name, boolean live, Instant createdAt) {
            this(code, name, live, createdAt, GameKind.TYPING, Status.OPEN, null);
        }

        private Entry after(DomainEvent event) {
            String title = event instanceof Renamed renamed ? renamed.name() : name;
            String stageOf = event instanceof Staged staged ? staged.tournament() : tournament;
            return new Entry(code, title, live, createdAt, game, statusAfter(event), stageOf);
        }

        private Status statusAfter(DomainEvent event) {
            if (event instanceof Cancelled || status == Status.CANCELLED) {
                return Status.CANCELLED;
            }
            if (event instanceof Reopened || event instanceof RematchCalled) {
                return Status.OPEN;
            }
            return event instanceof Decided ? Status.FINISHED : status;
        }
    }

    /** @param contests their ids, the last joined first */
    record Joins(List<String> contests) {}

    /** Who set a contest up. */
    record Holder(String author) {}

    /** All but the races among friends. */
    public static List<Entry> latestFirst(Documents documents) {
        return documents.all(SHELF).values().stream()
                .sorted(Comparator.comparing(Entry::createdAt).reversed())
                .toList();
    }

    /** Those that one teacher has set up. */
    public static List<Entry> heldBy(Documents documents, String teacher) {
        List<String> ids = documents.all(HOLDERS).entrySet().stream()
                .filter(held -> held.getValue().author().equals(teacher))
                .map(Map.Entry::getKey)
                .toList();
        return documents.find(SHELF, ids).values().stream()
                .filter(entry -> entry.tournament() == null)
                .sorted(Comparator.comparing(Entry::createdAt).reversed())
                .toList();
    }

    /** The contests that a person was last in, under any of their ids. A tournament's stages are left out. */
    public static Collection<Entry> contestsOf(Documents documents, Collection<String> ids) {
        return documents.find(SHELF, joinedBy(documents, ids)).values();
    }

    /** As {@link #contestsOf}, for races among friends. */
    public static Collection<Entry> racesOf(Documents documents, Collection<String> ids) {
        return documents.find(RACES, joinedBy(documents, ids)).values();
    }

    @Override
    public List<Shelf<?>> shelves() {
        return List.of(SHELF, RACES, JOINS, HOLDERS);
    }

    @Override
    public void apply(LoggedEvent logged, Batch batch) {
        DomainEvent event = logged.event();
        String id = logged.stream();
        if (event instanceof Terms terms) {
            batch.put(HOLDERS, id, new Holder(terms.author()));
            batch.put(
                    SHELF,
                    id,
                    new Entry(
                            terms.code(),
                            terms.name(),
                            terms.window() == null,
                            logged.time(),
                            terms.game(),
                            Status.OPEN,
                            null));
        } else if (event instanceof RaceHosted) {
            batch.find(SHELF, id).ifPresent(race -> batch.put(RACES, id, race));
            batch.delete(SHELF, id);
            batch.delete(HOLDERS, id);
        } else if (event instanceof Joined joined) {
            if (batch.find(SHELF, id).map(Entry::tournament).isEmpty()) {
                putJoins(
                        batch,
                        joined.player(),
                        Stream.concat(Stream.of(id), joinedBy(batch, List.of(joined.player())).stream()));
            }
        } else if (event instanceof PlayerRemoved removed) {
            putJoins(
                    batch,
                    removed.player(),
                    joinedBy(batch, List.of(removed.player())).stream().filter(other -> !other.equals(id)));
        } else if (event instanceof Erased erased) {
            batch.delete(JOINS, erased.player());
            erased.guests().forEach(guest -> batch.delete(JOINS, guest));
        } else if (event instanceof ContestEvent) {
            Shelf<Entry> shelf = batch.find(SHELF, id).isPresent() ? SHELF : RACES;
            batch.find(shelf, id)
                    .filter(entry -> !entry.after(event).equals(entry))
                    .ifPresent(entry -> batch.put(shelf, id, entry.after(event)));
        }
    }

    private static List<String> joinedBy(Documents documents, Collection<String> ids) {
        return documents.find(JOINS, ids).values().stream()
                .flatMap(joins -> joins.contests().stream())
                .distinct()
                .toList();
    }

    private static void putJoins(Batch batch, String player, Stream<String> contests) {
        List<String> kept = contests.limit(JOINS_KEPT).toList();
        if (kept.isEmpty()) {
            batch.delete(JOINS, player);
        } else {
            batch.put(JOINS, player, new Joins(kept));
        }
    }
}
