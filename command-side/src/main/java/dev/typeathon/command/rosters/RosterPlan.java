package dev.typeathon.command.rosters;

import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.players.NameKey;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a roster would do: to each student's account, and to each class. */
public record RosterPlan(Staff sender, List<RosterEntry> entries, List<Placement> placements) {
    /**
     * A class, and whom the roster puts into it.
     *
     * @param existing none if it is still to be made
     */
    public record Placement(String name, @Nullable SchoolClass existing, List<RosterEntry> pupils) {
        /** How many of them are not in it yet. */
        public int newcomers() {
            return (int) pupils.stream().filter(pupil -> !isIn(existing, pupil)).count();
        }

        static boolean isIn(@Nullable SchoolClass group, RosterEntry entry) {
            Account account = entry.account();
            return group != null
                    && account != null
                    && (group.pupils().contains(account.id())
                            || group.teachers().contains(account.id()));
        }
    }

    public boolean changesClasses() {
        return placements.stream().anyMatch(place -> place.existing() == null || place.newcomers() > 0);
    }

    /** The names of each student's classes, by the {@link NameKey} of their login. */
    public Map<String, List<String>> classesByLogin() {
        return placements.stream()
                .flatMap(place -> place.pupils().stream()
                        .map(pupil -> Map.entry(NameKey.of(pupil.student().name()), place.name())))
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    /** The logins whose accounts this roster may put into no class. */
    public List<String> keptOut() {
        return entries.stream()
                .filter(entry -> !placements.isEmpty() && !entry.joinsClassesOf(sender))
                .map(entry -> entry.student().name())
                .toList();
    }
}
