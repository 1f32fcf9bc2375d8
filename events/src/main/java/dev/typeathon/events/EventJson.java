package dev.typeathon.events;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** Events as the JSON that is stored and published. */
public final class EventJson {
    private static final ObjectMapper MAPPER = newMapper();

    private EventJson() {}

    /** A mapper that spells values as events do: no nulls, and instants as ISO text. */
    public static ObjectMapper newMapper() {
        return JsonMapper.builder()
                .addModule(new JavaTimeModule())
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS, SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }

    public static String write(DomainEvent event) {
        try {
            return MAPPER.writeValueAsString(event);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The event in its current shape, whichever revision it was stored in. */
    public static DomainEvent read(String name, int revision, String json) {
        return read(name, revision, json, Upcasters.ALL);
    }

    static DomainEvent read(String name, int revision, String json, Upcasters upcasters) {
        EventType type = EventTypes.named(name).orElseThrow(() -> unknown(name, revision));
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
