package dev.typeathon.query.boards;

import dev.typeathon.events.players.NameKey;
import dev.typeathon.query.BadQuery;
import dev.typeathon.query.Paged;
import dev.typeathon.query.Paging;
import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Generation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One whole board in order, as it stood at one version. It never changes, so any number of requests share it. */
public final class Ranking {
    public static final int LONGEST_SEARCH = 64;

    private final String generation;
    private final long version;
    private final List<Place> places = new ArrayList<>();
    private final Map<String, Place> byPlayer = new HashMap<>();

    private Ranking(String generation, long version, List<BoardRow> rows) {
        this.generation = generation;
        this.version = version;
        rows.sort(BoardRow.BEST_FIRST);
        for (BoardRow row : rows) {
            var place = new Place(places.size() + 1, row);
            places.add(place);
            byPlayer.put(row.player(), place);
        }
    }

    /** Reads a board, and only the rows that have changed if an earlier ranking is recent enough. */
    static Ranking read(Generation stored, BoardId board, @Nullable Ranking earlier) {
        // The head first: a row that changes meanwhile is then read again next time, and not missed.
        BoardHead head = BoardHead.of(stored, board);
        return Optional.ofNullable(earlier)
                .filter(ranking -> ranking.generation.equals(stored.name()))
                .flatMap(ranking -> head.changedSince(ranking.version)
                        .map(players -> ranking.patched(stored, head, Set.copyOf(players))))
                .orElseGet(() -> new Ranking(
                        stored.name(),
                        head.version(),
                        new ArrayList<>(stored.where(BoardRow.SHELF, BoardRow.BOARD, board.key())
                                .values())));
    }

    private Ranking patched(Documents stored, BoardHead head, Set<String> players) {
        if (players.isEmpty()) {
            return this;
        }
        var rows = new ArrayList<BoardRow>(places.size() + players.size());
        places.stream()
                .map(Place::row)
                .filter(row -> !players.contains(row.player()))
                .forEach(rows::add);
        rows.addAll(stored.find(
                        BoardRow.SHELF, players.stream().map(head.id()::rowKey).toList())
                .values());
        return new Ranking(generation, head.version(), rows);
    }

    /** Some of its players, by some of their games, ranked among themselves. */
    Ranking narrowed(Narrowing narrowing, Field field) {
        var rows = new ArrayList<BoardRow>();
        for (Place place : places) {
            if (field.has(place.row().player())) {
                place.row().narrowed(narrowing).ifPresent(rows::add);
            }
        }
        return new Ranking(generation, version, rows);
    }

    /** Whether both come from the same rows of one board. */
    boolean isAsOldAs(Ranking other) {
        return version == other.version && generation.equals(other.generation);
    }

    /** The packs that it can be narrowed to, in the order of their names. */
    public List<String> packs() {
        var packs = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        places.forEach(place -> place.row().slices().all().forEach(slice -> packs.add(slice.pack())));
        packs.remove("");
        return List.copyOf(packs);
    }

    /** The places whose names hold a text, in any letter case. They keep their ranks. */
    public Paged<Place> page(String search, Paging paging) {
        if (search.length() > LONGEST_SEARCH) {
            throw new BadQuery("A search has at most %d characters.".formatted(LONGEST_SEARCH));
        }
        String wanted = NameKey.of(search);
        List<Place> found = wanted.isEmpty()
                ? places
                : places.stream()
                        .filter(place -> place.row().nameKey().contains(wanted))
                        .toList();
        return new Paged<>(paging.cut(found), found.size());
    }

    public Optional<Place> placeOf(String player) {
        return Optional.ofNullable(byPlayer.get(player));
    }

    public int size() {
        return places.size();
    }
}
