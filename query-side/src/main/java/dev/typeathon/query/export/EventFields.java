package dev.typeathon.query.export;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import java.util.Map;

/** Copies an event with some of its fields changed, for a {@link Redaction}. */
public final class EventFields {
    private static final ObjectMapper JSON = EventJson.newMapper();

    private EventFields() {}

    /** @param values by JSON pointer, such as {@code /result/mistyped}; a field that the event omits stays omitted */
    public static DomainEvent replaced(DomainEvent event, Map<String, ?> values) {
        ObjectNode tree = JSON.valueToTree(event);
        values.forEach((field, value) -> {
            var pointer = JsonPointer.compile(field);
            if (!tree.at(pointer).isMissingNode()) {
                tree.withObject(pointer.head()).set(pointer.last().getMatchingProperty(), JSON.valueToTree(value));
            }
        });
        return JSON.convertValue(tree, event.getClass());
    }
}
