package dev.typeathon.query.classes;

import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads documents whose ids have two parts, by the part that differs. */
final class Keyed {
    private Keyed() {}

    /** Those that exist, by key, in one read. */
    static <T> Map<String, T> find(
            Documents documents, Shelf<T> shelf, Collection<String> keys, UnaryOperator<String> idOf) {
        Map<String, String> keyOf = keys.stream().collect(Collectors.toMap(idOf, key -> key));
        var found = new TreeMap<String, T>();
        documents
                .find(shelf, keyOf.keySet())
                .forEach((id, document) -> found.put(Objects.requireNonNull(keyOf.get(id)), document));
        return found;
    }
}
