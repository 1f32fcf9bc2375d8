package dev.typeathon.query.store;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.bson.Document;
import org.bson.RawBsonDocument;
import org.bson.codecs.DocumentCodec;

/** A MongoDB collection, and the type of record that its documents hold. */
public final class Shelf<T> {
    private static final TypeFactory TYPES = TypeFactory.defaultInstance();
    private static final DocumentCodec CODEC = new DocumentCodec();

    private final String name;
    private final JavaType type;
    private final Map<String, Function<T, String>> indexed;

    private Shelf(String name, JavaType type, Map<String, Function<T, String>> indexed) {
        this.name = name;
        this.type = type;
        this.indexed = indexed;
    }

    public static <T> Shelf<T> of(String name, Class<T> type) {
        return new Shelf<>(name, TYPES.constructType(type), Map.of());
    }

    /** A shelf of a generic record, such as {@code Game<TypingGame>}. */
    public static <T> Shelf<T> of(String name, Class<?> type, Class<?> parameter) {
        return new Shelf<>(name, TYPES.constructParametricType(type, parameter), Map.of());
    }

    /**
     * Adds a field for {@link Documents#where}. The embedded server answers that by a scan, so prefer ids. If the record
     * has a component of that name, the value must be that component.
     */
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

    RawBsonDocument write(String id, T record) {
        var document = new Document(Change.ID, id);
        document.putAll(DocumentMapper.write(Objects.requireNonNull(record), type));
        indexed.forEach((field, valueOf) -> {
            String value = valueOf.apply(record);
            Object component = document.put(field, value);
            if (component != null && !component.equals(value)) {
                throw new IllegalStateException("In %s, the index %s hides a component.".formatted(name, field));
            }
        });
        return new RawBsonDocument(document, CODEC);
    }

    @SuppressWarnings("unchecked") // The type is that of T.
    T read(Document document) {
        try {
            return (T) DocumentMapper.read(document, type);
        } catch (IllegalArgumentException e) {
            throw new DamagedDocument(name, e);
        }
    }
}
