package dev.typeathon.events.catalogue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.events.EventType;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The chain of steps that turns an event's old revisions into the current one. What is stored never changes. */
final class Upcasters {

    /** One step for each revision that a release has stored and a later one has replaced. So far none has been. */
    static final Upcasters ALL = new Upcasters(List.of());

    /** @param edit changes the JSON of revision {@code from} into that of the next */
    record Step(String name, int from, Consumer<ObjectNode> edit) {}

    private final List<Step> steps;

    Upcasters(List<Step> steps) {
        this.steps = steps;
    }

    /** The edits from a revision to the current one, as one. Empty for a later revision, or if a step is missing. */
    Optional<Consumer<ObjectNode>> from(EventType type, int revision) {
        if (revision == type.revision()) {
            return Optional.of(json -> {});
        }
        return steps.stream()
                .filter(step -> step.name().equals(type.name()) && step.from() == revision)
                .findFirst()
                .flatMap(step -> from(type, revision + 1).map(step.edit()::andThen));
    }
}
