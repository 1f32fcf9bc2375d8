package dev.typeathon.query.classes;

import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What the projector needs to know of an open class.
 *
 * @param targets by assignment
 * @param pupils everyone who has made an attempt or been given an allowance, also if they have left
 */
record Coursework(@Packed Map<String, Targets> targets, List<String> pupils) {
    static final Shelf<Coursework> SHELF = Shelf.of("coursework", Coursework.class);
    static final Coursework NONE = new Coursework(Map.of(), List.of());

    Coursework withAssignment(String assignment, Targets itsTargets) {
        var changed = new TreeMap<>(targets);
        changed.put(assignment, itsTargets);
        return new Coursework(changed, pupils);
    }

    Coursework withoutAssignment(String assignment) {
        var changed = new TreeMap<>(targets);
        changed.remove(assignment);
        return new Coursework(changed, pupils);
    }

    Coursework withPupil(String pupil) {
        return new Coursework(
                targets, Stream.concat(pupils.stream(), Stream.of(pupil)).toList());
    }

    Coursework withoutPupil(String pupil) {
        return new Coursework(
                targets, pupils.stream().filter(other -> !other.equals(pupil)).toList());
    }
}
