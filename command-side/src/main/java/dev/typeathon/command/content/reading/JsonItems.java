package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the items of a JSON file with their lines: in a bare list, under a key, or in several documents in a row. */
final class JsonItems {
    /** The key under which an item that is no object is handed over. */
    static final String BARE = "";

    private static final Pattern OPENING =
            Pattern.compile("(?:\\s*+//[^\\n]*+){0,20}\\s*+(\\{\\s*+[\"}/]|\\[\\s*+[{\"\\]/])");
    /** A card about programming, such as {@code {}}, a tab, and "a dictionary". */
    private static final Pattern CARD = Pattern.compile("\\s*+[^\\t\\n]*+(?<![:,\\[{ ])\\t\\p{L}");

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private JsonItems() {}

    static boolean recognises(String text) {
        return OPENING.matcher(text).lookingAt() && !CARD.matcher(text).lookingAt();
    }

    /** An item's keys are handed over in lower case. */
    static void each(Source source, Set<String> listKeys, ItemCollector<?> collector, ObjIntConsumer<JsonNode> item) {
        collector.format("JSON");
        try (JsonParser parser = MAPPER.createParser(source.text())) {
            while (parser.nextToken() != null) {
                walk(parser, listKeys, item);
            }
        } catch (IOException e) {
            JsonLocation where = e instanceof JsonProcessingException broken ? broken.getLocation() : null;
            String column = where == null ? "" : " at column " + Math.max(1, where.getColumnNr());
            String fault = "The JSON is broken or cut short" + column + ", and nothing after that was read.";
            collector.error(where == null ? 0 : Math.max(0, where.getLineNr()), fault);
        }
    }

    /** The strings, numbers and booleans under the first of these keys that the item has. */
    static List<String> texts(JsonNode item, String... keys) {
        JsonNode value = item.path(Stream.of(keys).filter(item::has).findFirst().orElse(keys[0]));
        Stream<JsonNode> all = value.isArray() ? value.valueStream() : Stream.of(value);
        if (value.isObject()) {
            all = value.propertyStream().sorted(Map.Entry.comparingByKey()).map(Map.Entry::getValue);
        }
        return all.map(each -> each.asText("")).filter(each -> !each.isEmpty()).toList();
    }

    static String text(JsonNode item, String... keys) {
        return String.join(", ", texts(item, keys));
    }

    private static void walk(JsonParser parser, Set<String> listKeys, ObjIntConsumer<JsonNode> item)
            throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        if (parser.isExpectedStartArrayToken()) {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                walk(parser, listKeys, item);
            }
        } else if (parser.isExpectedStartObjectToken()) {
            ObjectNode fields = MAPPER.createObjectNode();
            boolean wrapper = false;
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName().toLowerCase(Locale.ROOT);
                if (parser.nextToken() == JsonToken.START_ARRAY && listKeys.contains(key)) {
                    wrapper = true;
                    walk(parser, listKeys, item);
                } else {
                    fields.set(key, MAPPER.readTree(parser));
                }
            }
            if (!wrapper) {
                item.accept(fields, line);
            }
        } else {
            item.accept(MAPPER.createObjectNode().set(BARE, MAPPER.readTree(parser)), line);
        }
    }
}
