package dev.typeathon.query.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.EventJson;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.bson.Document;

/**
 * A collection of records of one type. A record is stored as its id, its indexed fields and one JSON text, which
 * costs the embedded server a fraction of the memory and time of a nested document.
 */
public final class Shelf<T> {
    private static final ObjectMapper MAPPER = EventJson.newMapper();

    private final String name;
    private final JavaType type;
    private final Map<String, Function<T, String>> indexed;

    private Shelf(String name, JavaType type, Map<String, Function<T, String>> indexed) {
        this.name = name;
        this.type = type;
        this.indexed = indexed;
    }

    public static <T> Shelf<T> of(String name, Class<T> type) {
        return new Shelf<>(name, MAPPER.constructType(type), Map.of());
    }

    /** A shelf of a generic record, such as {@code Game<TypingGame>}. */
    public static <T> Shelf<T> of(String name, Class<?> type, Class<?> parameter) {
        return new Shelf<>(name, MAPPER.getTypeFactory().constructParametricType(type, parameter), Map.of());
    }

    /** Adds a field for {@link Documents#where}. The embedded server answers that by a scan, so prefer ids. */
    public Shelf<T> indexedBy(String field, Function<T, String> value) {
        var fields = new HashMap<>(indexed);
        fields.put(field, value);
        return new Shelf<>(name, type, Map.copyOf(fields));
    }

    public String name() {
        return name;
    }

    Set<String> indexedFields() {
        return indexed.keySet();
    }

    String valueOf(String field, T record) {
        return Objects.requireNonNull(indexed.get(field), field).apply(record);
    }

    Document write(String id, T record) {
        var document = new Document(Change.ID, id);
        indexed.forEach((field, value) -> document.append(field, value.apply(record)));
        try {
            return document.append(Change.JSON, MAPPER.writeValueAsString(record));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    T read(Document document) {
        try {
            return MAPPER.readValue(String.valueOf(document.get(Change.JSON)), type);
        } catch (JsonProcessingException e) {
            throw new DamagedDocument(name, e);
        }
    }
}
