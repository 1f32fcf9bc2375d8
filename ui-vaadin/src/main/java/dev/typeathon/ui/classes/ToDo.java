package dev.typeathon.ui.classes;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.command.classes.Assignments;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.typing.KeyHistory;
import dev.typeathon.command.typing.StartTyping;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.classes.Gradebooks;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.store.Unavailable;
import dev.typeathon.query.typing.CorrectionWords;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a pupil has been set, and how far they are with it. */
@SpringComponent
class ToDo {
    /**
     * @param targets the pupil's own
     * @param mark none while the read models are down
     */
    record Item(
            SchoolClass group,
            Assignment assignment,
            Targets targets,
            @Nullable Mark mark) {
        boolean done() {
            return mark != null && mark.status().done();
        }
    }

    private final Classes classes;
    private final Assignments assignments;
    private final Gradebooks gradebooks;
    private final CorrectionWords corrections;
    private final KeyHistory keys;

    ToDo(
            Classes classes,
            Assignments assignments,
            Gradebooks gradebooks,
            CorrectionWords corrections,
            KeyHistory keys) {
        this.classes = classes;
        this.assignments = assignments;
        this.gradebooks = gradebooks;
        this.corrections = corrections;
        this.keys = keys;
    }

    /** By due date. */
    List<Item> of(String pupil) {
        List<SchoolClass> own = classes.ofPupil(pupil);
        Map<String, Mark> marks = marksOf(pupil, own);
        return own.stream()
                .flatMap(group -> group.assignments().stream().map(each -> item(group, each, pupil, marks)))
                .sorted(Comparator.comparing(item -> item.targets().due()))
                .toList();
    }

    /** It refuses anyone who has not been set this assignment. */
    Item of(String pupil, String id) {
        Assignment assignment = assignments.setFor(pupil, id);
        SchoolClass group = assignments.classOf(id);
        return item(group, assignment, pupil, marksOf(pupil, List.of(group)));
    }

    /** Starts a game. An assignment has a due date, so it does not wait for the read models. */
    StartTyping attempt(String pupil, String id) {
        return assignments.attempt(
                id,
                pupil,
                () -> unlessDown(() -> corrections.of(pupil).openCounts()),
                () -> unlessDown(() -> keys.of(pupil)));
    }

    private static Item item(SchoolClass group, Assignment assignment, String pupil, Map<String, Mark> marks) {
        return new Item(group, assignment, assignment.targetsOf(pupil), marks.get(assignment.id()));
    }

    private Map<String, Mark> marksOf(String pupil, List<SchoolClass> own) {
        return unlessDown(() -> gradebooks.marksOf(pupil, own));
    }

    private static <T> Map<String, T> unlessDown(Supplier<Map<String, T>> query) {
        try {
            return query.get();
        } catch (Unavailable down) {
            return Map.of();
        }
    }
}
