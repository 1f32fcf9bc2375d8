package dev.typeathon.events.classes;

import dev.typeathon.events.classes.ClassEvent.AllowanceSet;
import dev.typeathon.events.classes.ClassEvent.AssignmentAmended;
import dev.typeathon.events.classes.ClassEvent.AssignmentSet;
import dev.typeathon.events.classes.ClassEvent.AssignmentWithdrawn;
import dev.typeathon.events.classes.ClassEvent.Closed;
import dev.typeathon.events.classes.ClassEvent.CodeReplaced;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.PupilRemoved;
import dev.typeathon.events.classes.ClassEvent.PupilsAdded;
import dev.typeathon.events.classes.ClassEvent.Renamed;
import dev.typeathon.events.classes.ClassEvent.TeacherAdded;
import dev.typeathon.events.classes.ClassEvent.TeacherRemoved;
import dev.typeathon.events.classes.ClassEvent.VisibilitySet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a class's events add up to. Each event gives a new one, so it can be shared between threads. */
public final class SchoolClass {
    private final String id;
    private final Created origin;
    private boolean madeByTeacher;
    private String name;
    private String code;
    private boolean membersOnly;
    private boolean closed;
    private Set<String> teachers = Set.of();
    private Set<String> pupils = Set.of();
    private Map<String, String> addedBy = Map.of();
    private Set<String> leavers = Set.of();
    private List<Assignment> assignments = List.of();

    public SchoolClass(String id, Created created) {
        this.id = id;
        origin = created;
        name = created.name();
        code = created.code();
    }

    private SchoolClass(SchoolClass before) {
        id = before.id;
        origin = before.origin;
        madeByTeacher = before.madeByTeacher;
        name = before.name;
        code = before.code;
        membersOnly = before.membersOnly;
        closed = before.closed;
        teachers = before.teachers;
        pupils = before.pupils;
        addedBy = before.addedBy;
        leavers = before.leavers;
        assignments = before.assignments;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    /** The name that it began with. */
    public String firstName() {
        return origin.name();
    }

    /** Whether whoever made it did so to teach it. Otherwise an organiser made it, for the school. */
    public boolean madeByTeacher() {
        return madeByTeacher;
    }

    public String code() {
        return code;
    }

    /** Whether its pupils' profiles and board rows are kept from visitors who are not logged in. */
    public boolean membersOnly() {
        return membersOnly;
    }

    public boolean closed() {
        return closed;
    }

    public Set<String> teachers() {
        return teachers;
    }

    public Set<String> pupils() {
        return pupils;
    }

    /** Who put a pupil into the class: the sender of a roster, or the pupil. None for anyone who is not in it. */
    public Optional<String> whoAdded(String pupil) {
        return pupils.contains(pupil) ? Optional.ofNullable(addedBy.get(pupil)) : Optional.empty();
    }

    /** Those who left by themselves, until a teacher has taken note. */
    public Set<String> leavers() {
        return leavers;
    }

    /** In the order in which they were set. */
    public List<Assignment> assignments() {
        return assignments;
    }

    public Optional<Assignment> assignment(String wanted) {
        return assignments.stream().filter(set -> set.id().equals(wanted)).findFirst();
    }

    public SchoolClass after(ClassEvent event) {
        var next = new SchoolClass(this);
        next.evolve(event);
        return next;
    }

    /** The class without someone who has been erased. */
    public SchoolClass without(String player) {
        var next = new SchoolClass(this);
        next.teachers = minus(teachers, player);
        next.pupils = minus(pupils, player);
        next.leavers = minus(leavers, player);
        return next;
    }

    private void evolve(ClassEvent event) {
        if (event instanceof Renamed renamed) {
            name = renamed.name();
        } else if (event instanceof CodeReplaced replaced) {
            code = replaced.code();
        } else if (event instanceof VisibilitySet set) {
            membersOnly = set.membersOnly();
        } else if (event instanceof TeacherAdded added) {
            madeByTeacher |= added.player().equals(origin.author());
            teachers = plus(teachers, List.of(added.player()));
        } else if (event instanceof TeacherRemoved removed) {
            teachers = minus(teachers, removed.player());
        } else if (event instanceof PupilsAdded added) {
            pupils = plus(pupils, added.players());
            addedBy = new HashMap<>(addedBy);
            added.players().forEach(player -> addedBy.put(player, added.author()));
            leavers =
                    leavers.stream().filter(player -> !pupils.contains(player)).collect(Collectors.toUnmodifiableSet());
        } else if (event instanceof PupilRemoved removed) {
            pupils = minus(pupils, removed.player());
            leavers = removed.author().equals(removed.player())
                    ? plus(leavers, List.of(removed.player()))
                    : minus(leavers, removed.player());
        } else if (event instanceof AssignmentSet set) {
            var added = new Assignment(set.assignment(), set.name(), set.task(), set.targets(), Map.of());
            assignments = Stream.concat(assignments.stream(), Stream.of(added)).toList();
        } else if (event instanceof AssignmentAmended amended) {
            change(amended.assignment(), before -> before.after(amended));
        } else if (event instanceof AllowanceSet set) {
            change(set.assignment(), before -> before.with(set.player(), set.allowance()));
        } else if (event instanceof AssignmentWithdrawn withdrawn) {
            assignments = assignments.stream()
                    .filter(set -> !set.id().equals(withdrawn.assignment()))
                    .toList();
        } else if (event instanceof Closed) {
            closed = true;
        }
    }

    private void change(String assignment, UnaryOperator<Assignment> change) {
        assignments = assignments.stream()
                .map(set -> set.id().equals(assignment) ? change.apply(set) : set)
                .toList();
    }

    private static Set<String> plus(Set<String> players, List<String> more) {
        return Stream.concat(players.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
    }

    private static Set<String> minus(Set<String> players, String gone) {
        return players.stream().filter(player -> !player.equals(gone)).collect(Collectors.toUnmodifiableSet());
    }
}
