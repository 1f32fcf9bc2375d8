package dev.typeathon.query.classes;

import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.Unavailable;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Queries about marks. The caller brings the classes as they now are, and decides who may ask. Each throws {@link
 * Unavailable} when the read models are.
 */
public final class Gradebooks {
    private static final double MILLIS_A_MINUTE = 60_000;

    private final ReadModels models;
    private final InstantSource clock;

    public Gradebooks(ReadModels models, InstantSource clock) {
        this.models = models;
        this.clock = clock;
    }

    /** It reads two documents for each pupil, however many games they have played. */
    public Gradebook of(SchoolClass group) {
        return models.readFresh(documents -> {
            Instant now = clock.instant();
            Map<String, Activity> activity = documents.find(Activity.SHELF, group.pupils());
            Map<String, Marks> marks =
                    Keyed.find(documents, Marks.SHELF, group.pupils(), pupil -> Marks.idOf(group.id(), pupil));
            var shares = new HashMap<String, Share>();
            activity.forEach((pupil, own) -> shares.put(pupil, own.seenBy(group.id())));
            List<Gradebook.Row> rows = group.pupils().stream()
                    .map(pupil -> {
                        Activity own = activity.getOrDefault(pupil, Activity.NONE);
                        return new Gradebook.Row(
                                pupil,
                                own.millisInWeekOf(now) / MILLIS_A_MINUTE,
                                own.lastActive(),
                                shares.getOrDefault(pupil, Share.NONE).trend(),
                                forEachAssignment(group, marks.getOrDefault(pupil, Marks.NONE)));
                    })
                    .toList();
            return new Gradebook(rows, WeakKey.among(shares.values()));
        });
    }

    /** A pupil's mark for every assignment of these classes, by the assignment's id. */
    public Map<String, Mark> marksOf(String pupil, List<SchoolClass> classes) {
        List<String> ids = classes.stream().map(SchoolClass::id).distinct().toList();
        Map<String, Marks> found =
                models.readFresh(documents -> Keyed.find(documents, Marks.SHELF, ids, id -> Marks.idOf(id, pupil)));
        var marks = new HashMap<String, Mark>();
        classes.forEach(group -> marks.putAll(forEachAssignment(group, found.getOrDefault(group.id(), Marks.NONE))));
        return marks;
    }

    private static Map<String, Mark> forEachAssignment(SchoolClass group, Marks marks) {
        return group.assignments().stream().map(Assignment::id).collect(Collectors.toMap(id -> id, marks::of));
    }
}
