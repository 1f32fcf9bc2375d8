package dev.typeathon.command.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.Titles;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.AllowanceSet;
import dev.typeathon.events.classes.ClassEvent.AssignmentAmended;
import dev.typeathon.events.classes.ClassEvent.AssignmentSet;
import dev.typeathon.events.classes.ClassEvent.AssignmentWithdrawn;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.events.classes.Task;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a class's teachers may set, change and allow. */
final class AssignmentRules {
    static final int MOST_ASSIGNMENTS = 200;
    private static final int HIGHEST_WPM = 300;
    private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");
    private static final Instant LATEST = Instant.parse("2200-01-01T00:00:00Z");

    private final SchoolClass group;

    AssignmentRules(SchoolClass group) {
        this.group = group;
    }

    static Refusal noSuchAssignment() {
        return Refusal.unknown("There is no such assignment. It may have been withdrawn.");
    }

    /** @param number one that no assignment of this class has had */
    AssignmentSet set(int number, String name, Task task, Targets targets, String author) {
        if (group.assignments().size() >= MOST_ASSIGNMENTS) {
            throw Refusal.conflict("A class has at most %d assignments. Withdraw one, or make a new class."
                    .formatted(MOST_ASSIGNMENTS));
        }
        check(targets.due(), targets.wpm(), targets.accuracy());
        return new AssignmentSet(
                Assignment.idIn(group.id(), number), Titles.checked("An assignment", name), task, targets, author);
    }

    List<ClassEvent> amend(String id, String name, Targets targets, String author) {
        Assignment before = assignment(id);
        check(targets.due(), targets.wpm(), targets.accuracy());
        var amended = new AssignmentAmended(id, Titles.checked("An assignment", name), targets, author);
        return before.after(amended).equals(before) ? List.of() : List.of(amended);
    }

    List<ClassEvent> withdraw(String id, String author) {
        return List.of(new AssignmentWithdrawn(assignment(id).id(), author));
    }

    List<ClassEvent> allow(String id, String pupil, Allowance allowance, String author) {
        Assignment assignment = assignment(id);
        if (!group.pupils().contains(pupil)) {
            throw Refusal.unknown("This player is not in the class.");
        }
        check(allowance.due(), allowance.wpm(), allowance.accuracy());
        Targets usual = assignment.targets();
        if (allowance.due() != null && allowance.due().isBefore(usual.due())) {
            throw new Refusal("A pupil's own date cannot be earlier than the class's.");
        }
        mustNotExceed("speed", allowance.wpm(), usual.wpm());
        mustNotExceed("accuracy", allowance.accuracy(), usual.accuracy());
        return allowance.equals(assignment.allowanceOf(pupil))
                ? List.of()
                : List.of(new AllowanceSet(id, pupil, allowance, author));
    }

    private Assignment assignment(String id) {
        return group.assignment(id).orElseThrow(AssignmentRules::noSuchAssignment);
    }

    private static void mustNotExceed(String what, @Nullable Double own, @Nullable Double usual) {
        if (own != null && own > Objects.requireNonNullElse(usual, 0.0)) {
            throw new Refusal("A pupil's own least %s cannot be higher than the class's.".formatted(what));
        }
    }

    private static void check(@Nullable Instant due, @Nullable Double wpm, @Nullable Double accuracy) {
        if (due != null && (due.isBefore(EARLIEST) || !due.isBefore(LATEST))) {
            throw new Refusal("The due date must be in the years 2000 to 2199.");
        }
        if (wpm != null && !(wpm >= 0 && wpm <= HIGHEST_WPM)) {
            throw new Refusal("\"wpm\" must be from 0 to %d.".formatted(HIGHEST_WPM))
                    .onPage("The least speed must be from 0 to %d WPM.".formatted(HIGHEST_WPM));
        }
        if (accuracy != null && !(accuracy >= 0 && accuracy <= 100)) {
            throw new Refusal("\"accuracy\" is a percentage, from 0 to 100.")
                    .onPage("The least accuracy must be from 0 to 100%.");
        }
    }
}
