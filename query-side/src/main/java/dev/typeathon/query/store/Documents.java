package dev.typeathon.query.store;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads documents, from a generation or from a batch that is being written. */
public interface Documents {
    /** Those of the ids that exist, in the order given. */
    <T> Map<String, T> find(Shelf<T> shelf, Collection<String> ids);

    default <T> Optional<T> find(Shelf<T> shelf, String id) {
        return Optional.ofNullable(find(shelf, List.of(id)).get(id));
    }

    /** The documents, by id, that have a value in an {@linkplain Shelf#indexedBy indexed} field. */
    <T> Map<String, T> where(Shelf<T> shelf, String field, String value);

    /** Every document, by id. Only for shelves that stay small. */
    <T> Map<String, T> all(Shelf<T> shelf);
}
