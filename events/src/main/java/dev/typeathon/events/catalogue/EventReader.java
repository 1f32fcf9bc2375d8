package dev.typeathon.events.catalogue;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.EventType;
import dev.typeathon.events.UnreadableEvent;
import java.util.function.Consumer;

/** Turns stored JSON back into events. */
public final class EventReader {
    private static final ObjectMapper MAPPER = EventJson.newMapper();

    private EventReader() {}

    /** The event in its current shape, whichever revision it was stored in. */
    public static DomainEvent read(String name, int revision, String json) {
        return read(name, revision, json, Upcasters.ALL);
    }

    static DomainEvent read(String name, int revision, String json, Upcasters upcasters) {
        EventType type = EventCatalogue.named(name).orElseThrow(() -> unknown(name, revision));
        try {
            if (revision == type.revision()) {
                return MAPPER.readValue(json, type.shape());
            }
            Consumer<ObjectNode> upcast = upcasters.from(type, revision).orElseThrow(() -> unknown(name, revision));
            ObjectNode tree = MAPPER.readValue(json, ObjectNode.class);
            upcast.accept(tree);
            return MAPPER.treeToValue(tree, type.shape());
        } catch (JsonProcessingException e) {
            throw new UnreadableEvent("A stored %s is damaged: %s".formatted(name, e.getOriginalMessage()));
        }
    }

    private static UnreadableEvent unknown(String name, int revision) {
        return new UnreadableEvent("This release does not know the event %s, revision %d.".formatted(name, revision));
    }
}
