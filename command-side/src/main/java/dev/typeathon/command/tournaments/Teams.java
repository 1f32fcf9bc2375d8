package dev.typeathon.command.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.Titles;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.events.players.NameKey;
import dev.typeathon.events.tournaments.TournamentEvent.ClassEntered;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tournament's teams. Their names match in any letter case, and a class's team is for its pupils. */
final class Teams {
    private Teams() {}

    static List<String> checked(List<String> asked) {
        if (asked.size() > TournamentPlan.MOST_TEAMS) {
            throw new Refusal("A tournament has at most %d teams.".formatted(TournamentPlan.MOST_TEAMS));
        }
        List<String> names =
                asked.stream().map(name -> Titles.checked("A team", name)).toList();
        var keys = new HashSet<String>();
        for (String name : names) {
            if (!keys.add(NameKey.of(name))) {
                throw new Refusal("The team \"%s\" is listed twice.".formatted(name));
            }
        }
        return names;
    }

    static List<ClassEntered> entered(List<SchoolClass> classes, List<String> teams) {
        return classes.stream()
                .map(group -> new ClassEntered(group.id(), numberOf(group.name(), teams)))
                .toList();
    }

    /**
     * The team that a player asks for. A newcomer who asks for none gets that of their class.
     *
     * @param classes the ids of those that they are a pupil of
     */
    static Optional<Integer> chosenBy(
            String player, @Nullable String asked, Set<String> classes, TournamentRecord record) {
        Map<Integer, String> classTeams = record.classTeams();
        if (asked == null || asked.isBlank()) {
            return classTeams.keySet().stream()
                    .filter(team -> !record.has(player) && classes.contains(classTeams.get(team)))
                    .findFirst();
        }
        int team = numberOf(asked, record.terms().teams());
        if (classTeams.containsKey(team) && !classes.contains(classTeams.get(team))) {
            throw Refusal.forbidden("The team %s is for the pupils of that class.".formatted(record.teamName(team)));
        }
        return Optional.of(team);
    }

    /** Its number among these teams, from 1. */
    static int numberOf(String asked, List<String> teams) {
        String name = Titles.checked("A team", asked);
        int index = teams.stream().map(NameKey::of).toList().indexOf(NameKey.of(name));
        if (index < 0) {
            throw new Refusal("There is no team \"%s\". %s"
                    .formatted(
                            name,
                            teams.isEmpty()
                                    ? "This tournament has no teams."
                                    : "The teams are: " + String.join(", ", teams) + "."));
        }
        return index + 1;
    }
}
