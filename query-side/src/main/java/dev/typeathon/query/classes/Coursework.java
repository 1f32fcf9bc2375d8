package dev.typeathon.query.classes;

import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the projector needs to know of an open class.
 *
 * @param targets by assignment
 */
record Coursework(@Packed Map<String, Targets> targets) {
    static final Shelf<Coursework> SHELF = Shelf.of("coursework", Coursework.class);
    static final Coursework NONE = new Coursework(Map.of());

    Coursework withAssignment(String assignment, Targets itsTargets) {
        var changed = new TreeMap<>(targets);
        changed.put(assignment, itsTargets);
        return new Coursework(changed);
    }

    Coursework withoutAssignment(String assignment) {
        var changed = new TreeMap<>(targets);
        changed.remove(assignment);
        return new Coursework(changed);
    }
}
