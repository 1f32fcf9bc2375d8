package dev.typeathon.query.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.typeathon.events.EventJson;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.bson.Document;
import org.bson.types.Binary;
import org.jspecify.annotations.Nullable;

/**
 * Turns records into documents and back, by Jackson's rules: a component is a field, and a method marked {@code
 * JsonProperty} adds one for queries. Nulls are written out, so a document that lacks a field is known to be damaged.
 */
final class DocumentMapper {
    /** The one field of a document that holds something other than a record. */
    private static final String VALUE = "value";

    private static final ObjectMapper MAPPER = EventJson.newMapper()
            .registerModule(new SimpleModule().addSerializer(Instant.class, new DateSerializer()))
            .setAnnotationIntrospector(AnnotationIntrospector.pair(new Packing(), new JacksonAnnotationIntrospector()))
            .setDefaultPropertyInclusion(JsonInclude.Include.ALWAYS)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);

    private DocumentMapper() {}

    /** The fields of a record's document, without its id. */
    static Document write(Object record, JavaType type) {
        Object tree = copy(MAPPER.convertValue(record, Object.class), FieldNames::encode, DocumentMapper::stored);
        return type.isRecordType() ? (Document) Objects.requireNonNull(tree) : new Document(VALUE, tree);
    }

    /** @throws IllegalArgumentException if the document is not one of that type */
    static Object read(Document document, JavaType type) {
        Object tree = type.isRecordType() ? document : document.get(VALUE);
        if (tree == null) {
            throw new IllegalArgumentException("It has no value.");
        }
        return MAPPER.convertValue(copy(tree, FieldNames::decode, DocumentMapper::loaded), type);
    }

    private static @Nullable Object copy(
            @Nullable Object tree, UnaryOperator<String> names, UnaryOperator<Object> leaves) {
        if (tree instanceof Map<?, ?> fields) {
            var document = new Document();
            fields.forEach((name, value) -> document.put(names.apply((String) name), copy(value, names, leaves)));
            return document;
        }
        if (tree instanceof List<?> items) {
            var list = new ArrayList<@Nullable Object>(items.size());
            items.forEach(item -> list.add(copy(item, names, leaves)));
            return list;
        }
        return tree == null ? null : leaves.apply(tree);
    }

    /** BSON has no number of unlimited length. */
    private static Object stored(Object leaf) {
        return leaf instanceof BigInteger || leaf instanceof BigDecimal ? leaf.toString() : leaf;
    }

    private static Object loaded(Object leaf) {
        if (leaf instanceof Date date) {
            return date.toInstant().toString();
        }
        return leaf instanceof Binary binary ? binary.getData() : leaf;
    }

    /** A BSON date counts milliseconds, as the log does. A finer time is kept as text, so that nothing is lost. */
    private static final class DateSerializer extends JsonSerializer<Instant> {
        @Override
        public void serialize(Instant time, JsonGenerator out, SerializerProvider provider) throws IOException {
            Date date = Date.from(time);
            if (date.toInstant().equals(time)) {
                out.writeEmbeddedObject(date);
            } else {
                out.writeString(time.toString());
            }
        }
    }
}
