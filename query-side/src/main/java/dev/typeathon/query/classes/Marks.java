package dev.typeathon.query.classes;

import dev.typeathon.query.store.Packed;
import dev.typeathon.query.store.Shelf;
import java.util.Map;
import java.util.TreeMap;

/** One pupil's marks in one class. They stay when the pupil leaves it, and so are there again after rejoining. */
record Marks(@Packed Map<String, Mark> byAssignment) {
    static final Shelf<Marks> SHELF = Shelf.of("marks", Marks.class);
    static final Marks NONE = new Marks(Map.of());

    static String idOf(String classId, String pupil) {
        return classId + " " + pupil;
    }

    Mark of(String assignment) {
        return byAssignment.getOrDefault(assignment, Mark.NOT_STARTED);
    }

    Marks with(String assignment, Mark mark) {
        var changed = new TreeMap<>(byAssignment);
        changed.put(assignment, mark);
        changed.remove(assignment, Mark.NOT_STARTED);
        return new Marks(changed);
    }
}
