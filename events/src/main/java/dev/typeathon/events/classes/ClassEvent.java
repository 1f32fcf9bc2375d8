package dev.typeathon.events.classes;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Stored;
import java.util.List;

/** A class, with its teachers, pupils and assignments. It names people by id. */
public sealed interface ClassEvent extends DomainEvent {
    /** @param code what a pupil joins by */
    @Stored(name = "class.created", about = "A teacher or an organiser made a class.")
    record Created(String name, String code, String author) implements ClassEvent {}

    @Stored(name = "class.renamed", about = "A class was given another name.")
    record Renamed(String name, String author) implements ClassEvent {}

    @Stored(name = "class.code-replaced", about = "A class has a new join code, and the old one no longer works.")
    record CodeReplaced(String code, String author) implements ClassEvent {}

    /** @param membersOnly whether only those who are logged in see the pupils' profiles and board rows */
    @Stored(name = "class.visibility-set", about = "A class chose who sees its pupils.")
    record VisibilitySet(boolean membersOnly, String author) implements ClassEvent {}

    @Stored(name = "class.teacher-added", about = "A teacher runs this class.")
    record TeacherAdded(String player, String author) implements ClassEvent {}

    @Stored(name = "class.teacher-removed", about = "A teacher no longer runs this class.")
    record TeacherRemoved(String player, String author) implements ClassEvent {}

    /** @param author the pupil, if they came by the join code */
    @Stored(name = "class.pupils-added", about = "Players became pupils of a class.")
    record PupilsAdded(List<String> players, String author) implements ClassEvent {}

    /** @param author the pupil, if they left; a teacher who takes note of that then records another */
    @Stored(name = "class.pupil-removed", about = "A pupil left a class, or was taken out of it.")
    record PupilRemoved(String player, String author) implements ClassEvent {}

    @Stored(name = "class.assignment-set", about = "A class was given something to type by a date.")
    record AssignmentSet(String assignment, String name, Task task, Targets targets, String author)
            implements ClassEvent {}

    @Stored(name = "class.assignment-amended", about = "An assignment has another name, date or target.")
    record AssignmentAmended(String assignment, String name, Targets targets, String author) implements ClassEvent {}

    @Stored(name = "class.assignment-withdrawn", about = "An assignment was taken back. Its games stay.")
    record AssignmentWithdrawn(String assignment, String author) implements ClassEvent {}

    /** @param allowance it replaces the pupil's earlier one; an empty one takes that back */
    @Stored(name = "class.allowance-set", about = "One pupil has a later date or lower targets for an assignment.")
    record AllowanceSet(String assignment, String player, Allowance allowance, String author) implements ClassEvent {}

    @Stored(name = "class.closed", about = "A class has ended. Its pupils keep their accounts and games.")
    record Closed(String author) implements ClassEvent {}
}
