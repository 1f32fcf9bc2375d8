package dev.typeathon.command.classes;

import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.classes.Allowance;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.AllowanceSet;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.PupilsAdded;
import dev.typeathon.events.classes.ClassEvent.TeacherAdded;
import dev.typeathon.events.classes.SchoolClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What classes hold about one player, for the download of their data. Closed classes count, and those that they left. */
public final class Memberships {
    /** @param role {@code pupil}, {@code teacher} or {@code left} */
    public record Membership(String id, String name, String role, boolean closed, List<Granted> allowances) {}

    /** @param name that of the assignment, as it then was */
    public record Granted(String assignment, String name, Allowance allowance) {}

    private final ClassLog log;

    public Memberships(ClassLog log) {
        this.log = log;
    }

    public List<Membership> of(String player) {
        return log.changesAfter(0).stream()
                .filter(logged -> logged.event() instanceof ClassEvent)
                .collect(Collectors.groupingBy(LoggedEvent::stream, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(stream -> membership(stream, player).stream())
                .toList();
    }

    private static Optional<Membership> membership(List<LoggedEvent> stream, String player) {
        List<ClassEvent> events =
                stream.stream().map(logged -> (ClassEvent) logged.event()).toList();
        if (events.stream().noneMatch(event -> admits(event, player))) {
            return Optional.empty();
        }
        var group = new SchoolClass(stream.get(0).stream(), (Created) events.get(0));
        var allowances = new ArrayList<Granted>();
        for (ClassEvent event : events.subList(1, events.size())) {
            if (event instanceof AllowanceSet set && set.player().equals(player)) {
                group.assignment(set.assignment())
                        .ifPresent(task -> allowances.add(new Granted(task.id(), task.name(), set.allowance())));
            }
            group = group.after(event);
        }
        String role =
                group.teachers().contains(player) ? "teacher" : group.pupils().contains(player) ? "pupil" : "left";
        return Optional.of(new Membership(group.id(), group.name(), role, group.closed(), allowances));
    }

    private static boolean admits(ClassEvent event, String player) {
        return (event instanceof PupilsAdded added && added.players().contains(player))
                || (event instanceof TeacherAdded teaching && teaching.player().equals(player));
    }
}
