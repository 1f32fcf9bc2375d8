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

/**
 * The open classes, without anyone who has been erased. Access depends on them, so they come from the log and not from
 * the read models, and catch up with it at every question.
 */
public final class Classes {
    private final ClassLog log;
    private final Map<String, SchoolClass> byId = new HashMap<>();
    private final Set<String> erased = new HashSet<>();
    private List<SchoolClass> byName = List.of();
    private Set<String> keptFromVisitors = Set.of();
    private long position;

    public Classes(ClassLog log) {
        this.log = log;
    }

    /** In the order of their names. */
    public synchronized List<SchoolClass> all() {
        catchUp();
        return byName;
    }

    public synchronized Optional<SchoolClass> find(String id) {
        catchUp();
        return Optional.ofNullable(byId.get(id));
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
    public synchronized Set<String> keptFromVisitors() {
        catchUp();
        return keptFromVisitors;
    }

    private void catchUp() {
        List<LoggedEvent> changes = log.changesAfter(position);
        if (changes.isEmpty()) {
            return;
        }
        changes.forEach(this::take);
        position = changes.get(changes.size() - 1).position();
        byName = byId.values().stream()
                .sorted(Comparator.comparing(SchoolClass::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(SchoolClass::id))
                .toList();
        keptFromVisitors = byName.stream()
                .filter(SchoolClass::membersOnly)
                .flatMap(group -> group.pupils().stream())
                .collect(Collectors.toUnmodifiableSet());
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
            byId.replaceAll((id, group) -> group.pupils().contains(player)
                            || group.teachers().contains(player)
                            || group.leavers().contains(player)
                    ? group.without(player)
                    : group);
        }
    }
}
