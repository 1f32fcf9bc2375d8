package dev.typeathon.events.catalogue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Makes up the first sample of a new event type, with every optional field present. */
final class SampleWriter {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final JsonNode root;
    private int nextNumber = 1;

    private SampleWriter(JsonNode root) {
        this.root = root;
    }

    static JsonNode sampleOf(JsonNode schema) {
        return new SampleWriter(schema).value("data", schema);
    }

    private JsonNode value(String name, JsonNode schema) {
        if (schema.has("$ref")) {
            return value(name, root.at(schema.get("$ref").asText().substring(1)));
        }
        if (schema.has("enum")) {
            return schema.get("enum").get(0);
        }
        return switch (schema.get("type").asText()) {
            case "string" -> JSON.textNode(schema.has("format") ? "2026-01-31T09:00:02.750Z" : name);
            case "integer" -> JSON.numberNode(nextNumber++);
            case "number" -> JSON.numberNode(nextNumber++ + 0.25);
            case "boolean" -> JSON.booleanNode(true);
            case "array" -> JSON.arrayNode().add(value(name, schema.get("items")));
            default -> object(name, schema);
        };
    }

    private JsonNode object(String name, JsonNode schema) {
        ObjectNode object = JSON.objectNode();
        if (!schema.has("properties")) {
            return object.set("1", value(name, schema.get("additionalProperties")));
        }
        schema.get("properties")
                .properties()
                .forEach(field -> object.set(field.getKey(), value(field.getKey(), field.getValue())));
        return object;
    }
}
