package dev.typeathon.command.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import java.util.Map;
import java.util.stream.Stream;

/** Names the first field in which a stored event differs from the one that is due. */
final class FirstDifference {

    private static final ObjectMapper JSON = EventJson.newMapper();
    private static final int LONGEST_VALUE = 80;

    private FirstDifference() {}

    static String between(DomainEvent stored, DomainEvent due) {
        return describe("", JSON.valueToTree(stored), JSON.valueToTree(due));
    }

    private static String describe(String path, JsonNode stored, JsonNode due) {
        return Stream.concat(due.propertyStream(), stored.propertyStream())
                .map(Map.Entry::getKey)
                .filter(field -> !stored.path(field).equals(due.path(field)))
                .findFirst()
                .map(field ->
                        describe(path.isEmpty() ? field : path + "." + field, stored.path(field), due.path(field)))
                .orElseGet(() -> "has %s for %s, but the rules give %s.".formatted(shown(stored), path, shown(due)));
    }

    private static String shown(JsonNode value) {
        String json = value.isMissingNode() ? "nothing" : value.toString();
        return json.length() <= LONGEST_VALUE ? json : json.substring(0, LONGEST_VALUE) + "...";
    }
}
