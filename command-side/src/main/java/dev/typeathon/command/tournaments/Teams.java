package dev.typeathon.command.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.contests.Titles;
import dev.typeathon.events.players.NameKey;
import java.util.HashSet;
import java.util.List;

/** The names of a tournament's teams, which match in any letter case. */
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
