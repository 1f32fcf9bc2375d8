package dev.typeathon.query.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The writes that follow from a stretch of the log. It reads its own writes, and reads each stored document once. */
public final class Batch implements Documents {
    private final Generation stored;
    private final Map<String, Overlay<?>> overlays = new LinkedHashMap<>();

    /** The documents in memory, the least recently used first. */
    private final Set<Key> used = Collections.newSetFromMap(new LinkedHashMap<>(16, 0.75f, true));

    private record Key(Overlay<?> overlay, String id) {}

    Batch(Generation stored, List<Shelf<?>> shelves) {
        this.stored = stored;
        shelves.forEach(shelf -> overlays.put(shelf.name(), new Overlay<>(shelf)));
    }

    public <T> void put(Shelf<T> shelf, String id, T record) {
        write(overlay(shelf), id, Optional.of(record));
    }

    public <T> void delete(Shelf<T> shelf, String id) {
        write(overlay(shelf), id, Optional.empty());
    }

    @Override
    public <T> Map<String, T> find(Shelf<T> shelf, Collection<String> ids) {
        Overlay<T> overlay = overlay(shelf);
        ids.forEach(id -> used.add(new Key(overlay, id)));
        Map<String, Optional<T>> known = overlay.known;
        List<String> unknown = ids.stream().filter(id -> !known.containsKey(id)).toList();
        Map<String, T> fetched = stored.find(shelf, unknown);
        unknown.forEach(id -> known.put(id, Optional.ofNullable(fetched.get(id))));

        var found = new LinkedHashMap<String, T>();
        ids.forEach(id -> known.getOrDefault(id, Optional.empty()).ifPresent(record -> found.put(id, record)));
        return found;
    }

    @Override
    public <T> Map<String, T> where(Shelf<T> shelf, String field, String value) {
        return overlay(shelf)
                .over(stored.where(shelf, field, value), record -> value.equals(shelf.valueOf(field, record)));
    }

    @Override
    public <T> Map<String, T> all(Shelf<T> shelf) {
        return overlay(shelf).over(stored.all(shelf), record -> true);
    }

    /** As {@link #where}, for when the documents may be too many to hold. */
    public <T> List<String> idsWhere(Shelf<T> shelf, String field, String value) {
        Overlay<T> overlay = overlay(shelf);
        var ids = new LinkedHashSet<>(stored.idsWhere(shelf, field, value));
        ids.removeAll(overlay.written.keySet());
        ids.addAll(overlay.over(Map.of(), record -> value.equals(shelf.valueOf(field, record)))
                .keySet());
        return List.copyOf(ids);
    }

    /** Goes through those of the ids that exist, in their order and some at a time. It keeps none of them in memory. */
    public <T> void scan(Shelf<T> shelf, List<String> ids, Consumer<Map<String, T>> reader) {
        Map<String, Optional<T>> known = overlay(shelf).known;
        for (List<String> some : Chunks.of(ids, Generation.IDS_AT_ONCE)) {
            Map<String, T> fetched = stored.find(
                    shelf, some.stream().filter(id -> !known.containsKey(id)).toList());
            var found = new LinkedHashMap<String, T>();
            some.forEach(id -> known.getOrDefault(id, Optional.ofNullable(fetched.get(id)))
                    .ifPresent(record -> found.put(id, record)));
            reader.accept(found);
        }
    }

    /** How many documents it holds in memory. */
    public int size() {
        return used.size();
    }

    /** In the order of the shelves, so that a reader never meets a reference to what is not yet written. */
    List<Change> changes() {
        return overlays.values().stream().flatMap(Overlay::changes).toList();
    }

    /** Forgets all but the documents that were used last, and returns the changes to those that it forgets. */
    List<Change> evictAllBut(int kept) {
        var changes = new ArrayList<Change>();
        Iterator<Key> oldestFirst = used.iterator();
        while (used.size() > Math.max(0, kept)) {
            Key key = oldestFirst.next();
            oldestFirst.remove();
            key.overlay.evict(key.id).ifPresent(changes::add);
        }
        return changes;
    }

    private <T> void write(Overlay<T> overlay, String id, Optional<T> record) {
        used.add(new Key(overlay, id));
        overlay.write(id, record);
    }

    @SuppressWarnings("unchecked") // Each overlay is filed under the name of its own shelf.
    private <T> Overlay<T> overlay(Shelf<T> shelf) {
        return (Overlay<T>) Objects.requireNonNull(
                overlays.get(shelf.name()), () -> "No projection lists the shelf " + shelf.name());
    }

    private static final class Overlay<T> {
        private final Shelf<T> shelf;
        private final Map<String, Optional<T>> known = new HashMap<>();
        private final Map<String, Optional<T>> written = new LinkedHashMap<>();

        Overlay(Shelf<T> shelf) {
            this.shelf = shelf;
        }

        void write(String id, Optional<T> record) {
            known.put(id, record);
            written.put(id, record);
        }

        Map<String, T> over(Map<String, T> stored, Predicate<T> wanted) {
            var merged = new LinkedHashMap<>(stored);
            written.forEach((id, record) ->
                    merged.compute(id, (same, old) -> record.filter(wanted).orElse(null)));
            return merged;
        }

        Stream<Change> changes() {
            return written.entrySet().stream().map(entry -> change(entry.getKey(), entry.getValue()));
        }

        Optional<Change> evict(String id) {
            known.remove(id);
            return Optional.ofNullable(written.remove(id)).map(record -> change(id, record));
        }

        private Change change(String id, Optional<T> record) {
            return record.map(stored -> new Change(shelf.name(), id, shelf.write(id, stored)))
                    .orElseGet(() -> Change.deletion(shelf.name(), id));
        }
    }
}
