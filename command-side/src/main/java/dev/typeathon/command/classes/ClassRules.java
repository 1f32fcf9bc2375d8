package dev.typeathon.command.classes;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.command.contests.Titles;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.PupilRemoved;
import dev.typeathon.events.classes.ClassEvent.PupilsAdded;
import dev.typeathon.events.classes.ClassEvent.Renamed;
import dev.typeathon.events.classes.ClassEvent.TeacherAdded;
import dev.typeathon.events.classes.ClassEvent.TeacherRemoved;
import dev.typeathon.events.classes.ClassEvent.VisibilitySet;
import dev.typeathon.events.classes.SchoolClass;
import java.util.ArrayList;
import java.util.List;

/** Who may join a class, and what its teachers may do to it. Asking for what is so already decides nothing. */
final class ClassRules {
    static final int MOST_PUPILS = 5_000;

    private final SchoolClass group;

    ClassRules(SchoolClass group) {
        this.group = group;
    }

    static Refusal noSuchClass() {
        return Refusal.unknown("There is no such class. It may have been closed.");
    }

    static Refusal noSuchCode() {
        return Refusal.unknown("No class has this code. Ask your teacher for the present one.");
    }

    /** A teacher runs the class that they make. An organiser runs every class, and names its teachers. */
    static List<ClassEvent> create(String name, String code, Staff staff) {
        var created = new Created(Titles.checked("A class", name), code, staff.id());
        return staff.organiser() ? List.of(created) : List.of(created, new TeacherAdded(staff.id(), staff.id()));
    }

    List<ClassEvent> join(String player, String code) {
        if (!group.code().equalsIgnoreCase(JoinCodes.bare(code))) {
            throw noSuchCode();
        }
        if (group.teachers().contains(player)) {
            throw Refusal.conflict("You teach this class. The code is for its pupils.");
        }
        return add(List.of(player), player);
    }

    List<ClassEvent> add(List<String> players, String author) {
        List<String> added = players.stream()
                .distinct()
                .filter(player ->
                        !group.pupils().contains(player) && !group.teachers().contains(player))
                .toList();
        mustHaveRoom(added.size());
        return added.isEmpty() ? List.of() : List.of(new PupilsAdded(added, author));
    }

    List<ClassEvent> leave(String player) {
        return group.pupils().contains(player) ? List.of(new PupilRemoved(player, player)) : List.of();
    }

    void mustHaveRoom(int newcomers) {
        if (group.pupils().size() + newcomers > MOST_PUPILS) {
            throw Refusal.conflict("A class has at most 5,000 pupils.");
        }
    }

    /** For someone who has left by themselves, this takes note of it. */
    List<ClassEvent> remove(String player, String author) {
        return group.leavers().contains(player) || group.pupils().contains(player)
                ? List.of(new PupilRemoved(player, author))
                : List.of();
    }

    List<ClassEvent> setTeaching(String player, boolean teaches, Staff staff) {
        if (!staff.organiser()) {
            throw Refusal.forbidden("Only an organiser can choose a class's teachers.");
        }
        if (teaches == group.teachers().contains(player)) {
            return List.of();
        }
        var events = new ArrayList<>(remove(player, staff.id()));
        events.add(teaches ? new TeacherAdded(player, staff.id()) : new TeacherRemoved(player, staff.id()));
        return events;
    }

    List<ClassEvent> rename(String name, String author) {
        String checked = Titles.checked("A class", name);
        return checked.equals(group.name()) ? List.of() : List.of(new Renamed(checked, author));
    }

    List<ClassEvent> setVisibility(boolean membersOnly, String author) {
        return membersOnly == group.membersOnly() ? List.of() : List.of(new VisibilitySet(membersOnly, author));
    }
}
