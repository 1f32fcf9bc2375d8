package dev.typeathon.events.catalogue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Derives an event's JSON Schema from its record. */
final class SchemaWriter {
    private static final ObjectMapper JSON = EventJson.newMapper();
    private static final Map<Type, String> SCALARS = Map.of(
            String.class, "string",
            int.class, "integer",
            Integer.class, "integer",
            long.class, "integer",
            Long.class, "integer",
            double.class, "number",
            Double.class, "number",
            boolean.class, "boolean",
            Boolean.class, "boolean");

    private final Javadoc javadoc;

    SchemaWriter(Javadoc javadoc) {
        this.javadoc = javadoc;
    }

    ObjectNode schemaOf(EventType type) {
        ObjectNode schema = JSON.createObjectNode()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", Envelope.typeOf(type))
                .put("description", type.about());
        ObjectNode values = JSON.createObjectNode();
        describeFields(type.shape(), schema, values);
        return values.isEmpty() ? schema : schema.set("$defs", values);
    }

    private void describeFields(Class<?> record, ObjectNode schema, ObjectNode values) {
        ObjectNode properties = schema.put("type", "object").putObject("properties");
        ArrayNode required = schema.putArray("required");
        schema.put("additionalProperties", false);
        for (RecordComponent field : record.getRecordComponents()) {
            properties.set(
                    field.getName(),
                    described(of(field.getGenericType(), values), javadoc.of(record, field.getName())));
            if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                required.add(field.getName());
            }
        }
    }

    private ObjectNode of(Type type, ObjectNode values) {
        ObjectNode schema = JSON.createObjectNode();
        if (SCALARS.containsKey(type)) {
            return schema.put("type", SCALARS.get(type));
        }
        if (type.equals(Instant.class)) {
            return schema.put("type", "string").put("format", "date-time");
        }
        if (type instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
            Type[] arguments = generic.getActualTypeArguments();
            ObjectNode element = of(arguments[arguments.length - 1], values);
            return Map.class.isAssignableFrom(raw)
                    ? schema.put("type", "object").set("additionalProperties", element)
                    : schema.put("type", "array").set("items", element);
        }
        if (type instanceof Class<?> choice && choice.isEnum()) {
            return schema.put("type", "string").set("enum", JSON.valueToTree(choice.getEnumConstants()));
        }
        if (type instanceof Class<?> value && value.isRecord()) {
            if (!values.has(value.getSimpleName())) {
                describeFields(value, described(values.putObject(value.getSimpleName()), javadoc.of(value)), values);
            }
            return schema.put("$ref", "#/$defs/" + value.getSimpleName());
        }
        throw new IllegalArgumentException("An event cannot hold a " + type);
    }

    private static ObjectNode described(ObjectNode schema, String description) {
        return description.isEmpty() ? schema : schema.put("description", description);
    }
}
