package dev.typeathon.command.tournaments;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.tournaments.Admit;
import dev.typeathon.events.tournaments.Award;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Who plays in a stage. */
final class Admission {
    private Admission() {}

    /** The same, with each team spelled as the tournament spells it. */
    static Admit checked(Admit admit, int stage, List<String> teams) {
        if (admit.teams() != null && admit.top() == null && admit.of() == null) {
            if (admit.teams().isEmpty()) {
                throw new Refusal("Name at least one team that it admits.");
            }
            return Admit.ofTeams(Teams.checked(admit.teams()).stream()
                    .map(team -> teams.get(Teams.numberOf(team, teams) - 1))
                    .toList());
        }
        if (admit.teams() != null || admit.top() == null || admit.of() == null) {
            throw new Refusal("\"admit\" takes either \"teams\", or both \"top\" and \"of\".")
                    .onPage("It admits either some teams, or the best of earlier stages.");
        }
        if (admit.top() < 1 || admit.top() > TournamentPlan.MOST_PLAYERS) {
            throw new Refusal("It can admit the best 1 to 1,000 of a stage.");
        }
        return Admit.best(admit.top(), earlier(admit.of(), stage));
    }

    /** Those whom a stage admits when it opens, in the order in which they joined. */
    static List<String> atOpening(TournamentRecord record, int stage) {
        Admit admit = record.stage(stage).admit();
        if (admit == null || admit.top() == null) {
            return record.competitors().stream()
                    .filter(player -> withoutQualifying(record, stage, player))
                    .toList();
        }
        int top = admit.top();
        Set<String> qualified = record.stage(stage).qualifiers().stream()
                .flatMap(earlier -> record.awardsOf(earlier).stream()
                        .map(Award::player)
                        .filter(record::competes)
                        .limit(top))
                .collect(Collectors.toSet());
        return record.competitors().stream().filter(qualified::contains).toList();
    }

    /** Whether a stage is for everyone, or for this player's team. */
    static boolean withoutQualifying(TournamentRecord record, int stage, String player) {
        Admit admit = record.stage(stage).admit();
        if (admit == null) {
            return true;
        }
        List<String> teams = admit.teams();
        return teams != null
                && record.teamOf(player)
                        .map(record::teamName)
                        .filter(teams::contains)
                        .isPresent();
    }

    private static List<Integer> earlier(List<Integer> stages, int stage) {
        if (stages.isEmpty()) {
            throw new Refusal("Name at least one earlier stage whose best it admits.");
        }
        var seen = new HashSet<Integer>();
        for (int other : stages) {
            if (other < 1 || other >= stage) {
                throw new Refusal("It can admit only from earlier stages, and stage %d is not one.".formatted(other));
            }
            if (!seen.add(other)) {
                throw new Refusal("It admits from stage %d twice.".formatted(other));
            }
        }
        return List.copyOf(stages);
    }
}
