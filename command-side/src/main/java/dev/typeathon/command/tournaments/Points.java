package dev.typeathon.command.tournaments;

import dev.typeathon.events.tournaments.Award;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.PlayerTotal;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.TeamTotal;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What places earn, and how that adds up to the overall table. */
final class Points {
    private static final List<Integer> FIRST_PLACES =
            List.of(100, 80, 60, 50, 45, 40, 36, 32, 29, 26, 24, 22, 20, 18, 16);
    private static final int LAST_GRADED_PLACE = 30;
    private static final int COUNTED_IN_A_TEAM = 5;

    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingInt(Candidate::points)
            .reversed()
            .thenComparing(Candidate::bestPlacesFirst, Points::byFirstDifference)
            .thenComparing(Candidate::latestPlacesFirst, Points::byFirstDifference);

    /** @param latestPlacesFirst one for each opened stage; no result is worse than any place */
    private record Candidate(
            String player, int points, List<Integer> latestPlacesFirst, List<Integer> bestPlacesFirst) {}

    private Points() {}

    static int of(int place) {
        return place <= FIRST_PLACES.size() ? FIRST_PLACES.get(place - 1) : Math.max(1, LAST_GRADED_PLACE + 1 - place);
    }

    /** @param places the winner first */
    static List<Award> award(List<String> places) {
        return IntStream.rangeClosed(1, places.size())
                .mapToObj(place -> new Award(places.get(place - 1), place, of(place)))
                .toList();
    }

    static Ranked rank(TournamentRecord record) {
        var awards = new HashMap<String, Map<Integer, Award>>();
        for (int stage : record.openedStages()) {
            record.awardsOf(stage)
                    .forEach(award -> awards.computeIfAbsent(award.player(), first -> new HashMap<>())
                            .put(stage, award));
        }
        List<PlayerTotal> players = awards.entrySet().stream()
                .filter(won -> record.competes(won.getKey()))
                .map(won -> candidate(won.getKey(), won.getValue(), record.current()))
                .sorted(BEST_FIRST)
                .map(candidate -> new PlayerTotal(candidate.player(), candidate.points()))
                .toList();
        return new Ranked(players, teams(players, record));
    }

    private static Candidate candidate(String player, Map<Integer, Award> byStage, int stages) {
        List<Integer> places = IntStream.range(0, stages)
                .mapToObj(back -> Optional.ofNullable(byStage.get(stages - back))
                        .map(Award::place)
                        .orElse(Integer.MAX_VALUE))
                .toList();
        return new Candidate(
                player,
                byStage.values().stream().mapToInt(Award::points).sum(),
                places,
                places.stream().sorted().toList());
    }

    /** Teams are met in the order of their best players, and the sort keeps that order among equals. */
    private static List<TeamTotal> teams(List<PlayerTotal> players, TournamentRecord record) {
        var members = new LinkedHashMap<Integer, List<PlayerTotal>>();
        for (PlayerTotal total : players) {
            record.teamOf(total.player())
                    .ifPresent(team -> members.computeIfAbsent(team, first -> new ArrayList<>())
                            .add(total));
        }
        return members.entrySet().stream()
                .map(team -> new TeamTotal(
                        team.getKey(),
                        team.getValue().stream()
                                .limit(COUNTED_IN_A_TEAM)
                                .mapToInt(PlayerTotal::points)
                                .sum()))
                .sorted(Comparator.comparingInt(TeamTotal::points).reversed())
                .toList();
    }

    private static int byFirstDifference(List<Integer> some, List<Integer> others) {
        return IntStream.range(0, some.size())
                .map(index -> some.get(index).compareTo(others.get(index)))
                .filter(order -> order != 0)
                .findFirst()
                .orElse(0);
    }
}
