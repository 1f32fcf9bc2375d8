package dev.typeathon.events.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the reference in {@code docs/events.md} from the schemas. */
final class ReferenceWriter {
    private ReferenceWriter() {}

    static String referenceOf(List<JsonNode> schemas) {
        var page = new StringBuilder();
        var values = new TreeMap<String, JsonNode>();
        Map<String, List<JsonNode>> families = schemas.stream()
                .collect(Collectors.groupingBy(
                        schema -> schema.get("title").asText().split("\\.")[1], TreeMap::new, Collectors.toList()));
        families.forEach((family, events) -> {
            page.append("\n## `typeathon.%s`\n".formatted(family));
            for (JsonNode event : events) {
                page.append(section("`" + event.get("title").asText() + "`", event));
                event.path("$defs")
                        .properties()
                        .forEach(value -> values.merge(value.getKey(), value.getValue(), ReferenceWriter::same));
            }
        });
        page.append("\n## Values\n");
        values.forEach((name, value) -> page.append(section(name, value)));
        return page.toString();
    }

    private static JsonNode same(JsonNode one, JsonNode other) {
        assertThat(other).as("two values with one name").isEqualTo(one);
        return one;
    }

    private static String section(String heading, JsonNode schema) {
        var section = new StringBuilder("\n### " + heading + "\n");
        if (schema.has("description")) {
            section.append('\n').append(schema.get("description").asText()).append('\n');
        }
        if (!schema.get("properties").isEmpty()) {
            section.append("\n| Field | Type | Notes |\n| --- | --- | --- |\n");
        }
        List<String> required =
                schema.get("required").valueStream().map(JsonNode::asText).toList();
        for (Map.Entry<String, JsonNode> field : schema.get("properties").properties()) {
            section.append("| `%s` | %s%s | %s |\n"
                    .formatted(
                            field.getKey(),
                            typeOf(field.getValue()),
                            required.contains(field.getKey()) ? "" : ", optional",
                            field.getValue().path("description").asText().replace("|", "\\|")));
        }
        return section.toString();
    }

    private static String typeOf(JsonNode schema) {
        if (schema.has("$ref")) {
            String name = schema.get("$ref").asText().replace("#/$defs/", "");
            return "[%s](#%s)".formatted(name, name.toLowerCase(Locale.ROOT));
        }
        if (schema.has("enum")) {
            return schema.get("enum")
                    .valueStream()
                    .map(label -> "`" + label.asText() + "`")
                    .collect(Collectors.joining(", "));
        }
        return switch (schema.get("type").asText()) {
            case "array" -> "list of " + typeOf(schema.get("items"));
            case "object" -> "map of " + typeOf(schema.get("additionalProperties"));
            default -> schema.path("format").asText(schema.get("type").asText());
        };
    }
}
