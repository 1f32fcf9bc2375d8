package dev.typeathon.command.classes;

import dev.typeathon.command.contests.JoinCodes;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.StreamIds;
import dev.typeathon.events.classes.ClassEvent;
import dev.typeathon.events.classes.ClassEvent.Closed;
import dev.typeathon.events.classes.ClassEvent.Created;
import dev.typeathon.events.classes.ClassEvent.PupilsAdded;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.players.PlayerEvent.Erased;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The open classes, without anyone who has been erased. Access depends on them, so they come from the log and not from
 * the read models, and catch up with it at every question. A visitor's every poll of a board asks one, so no lock is
 * held while the log is read.
 */
public final class Classes {
    /** @param position that of the last change which it holds */
    private record Known(
            long position, Map<String, SchoolClass> byId, List<SchoolClass> byName, Set<String> keptFromVisitors) {}

    private final ClassLog log;
    private final Map<String, SchoolClass> byId = new HashMap<>();
    private final Set<String> erased = new HashSet<>();

    /** The read models learn of an erasure later, and until then still have the pupil's name. */
    private final Set<String> erasedWhileKept = new HashSet<>();

    private volatile Known known = new Known(0, Map.of(), List.of(), Set.of());

    public Classes(ClassLog log) {
        this.log = log;
    }

    /** In the order of their names. */
    public List<SchoolClass> all() {
        return current().byName();
    }

    public Optional<SchoolClass> find(String id) {
        return Optional.ofNullable(current().byId().get(id));
    }

    /** It refuses anyone but the class's teachers and organisers. */
    public SchoolClass runBy(Staff staff, String id) {
        SchoolClass group = find(id).orElseThrow(ClassRules::noSuchClass);
        staff.mustRun(group);
        return group;
    }

    public List<SchoolClass> runBy(Staff staff) {
        return all().stream().filter(staff::runs).toList();
    }

    public List<SchoolClass> ofPupil(String player) {
        return all().stream().filter(group -> group.pupils().contains(player)).toList();
    }

    /** The class with this join code, in any letter case. */
    public Optional<SchoolClass> withCode(String code) {
        String bare = JoinCodes.bare(code);
        return all().stream()
                .filter(group -> group.code().equalsIgnoreCase(bare))
                .findFirst();
    }

    /** The pupils whose profiles and board rows are only for those who are logged in. */
    public Set<String> keptFromVisitors() {
        return current().keptFromVisitors();
    }

    private Known current() {
        List<LoggedEvent> changes = log.changesAfter(known.position());
        if (!changes.isEmpty()) {
            catchUp(changes);
        }
        return known;
    }

    /** Another thread may have read some of the same changes, and taken them first. */
    private synchronized void catchUp(List<LoggedEvent> changes) {
        long from = known.position();
        long to = changes.get(changes.size() - 1).position();
        if (to <= from) {
            return;
        }
        changes.stream().filter(change -> change.position() > from).forEach(this::take);
        List<SchoolClass> byName = byId.values().stream()
                .sorted(Comparator.comparing(SchoolClass::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(SchoolClass::id))
                .toList();
        Set<String> kept = Stream.concat(keeping().flatMap(group -> group.pupils().stream()), erasedWhileKept.stream())
                .collect(Collectors.toUnmodifiableSet());
        known = new Known(to, Map.copyOf(byId), byName, kept);
    }

    private Stream<SchoolClass> keeping() {
        return byId.values().stream().filter(SchoolClass::membersOnly);
    }

    private void take(LoggedEvent change) {
        if (change.event() instanceof Created created) {
            byId.put(change.stream(), new SchoolClass(change.stream(), created));
        } else if (change.event() instanceof Closed) {
            byId.remove(change.stream());
        } else if (change.event() instanceof PupilsAdded added) {
            // A roster that was read just before an erasure can be stored just after it.
            List<String> left = added.players().stream()
                    .filter(player -> !erased.contains(player))
                    .toList();
            byId.computeIfPresent(change.stream(), (id, group) -> group.after(new PupilsAdded(left, added.author())));
        } else if (change.event() instanceof ClassEvent event) {
            byId.computeIfPresent(change.stream(), (id, group) -> group.after(event));
        } else if (change.event() instanceof Erased gone
                && StreamIds.prefixOf(gone.player()).equals(StreamIds.PLAYER)) {
            String player = gone.player();
            erased.add(player);
            if (keeping().anyMatch(group -> group.pupils().contains(player))) {
                erasedWhileKept.add(player);
            }
            byId.replaceAll((id, group) -> group.pupils().contains(player)
                            || group.teachers().contains(player)
                            || group.leavers().contains(player)
                    ? group.without(player)
                    : group);
        }
    }
}
