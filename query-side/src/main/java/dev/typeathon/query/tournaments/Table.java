package dev.typeathon.query.tournaments;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.PlayerTotal;
import dev.typeathon.events.tournaments.TournamentEvent.Ranked.TeamTotal;
import dev.typeathon.events.tournaments.TournamentRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The overall table, or as much of it as a reader may see. Those without points share the rank after the last who has some.
 *
 * @param hidden whether others than organisers see only what has been revealed
 * @param unrevealed how many rows they do not see yet
 */
public record Table(List<Row> players, List<TeamRow> teams, boolean hidden, int unrevealed) {
    /** @param rankBefore when the latest stage opened; none without points then */
    public record Row(
            int rank,
            @JsonIgnore String player,
            String name,
            @Nullable String team,
            int points,
            List<Result> stages,
            @Nullable Integer rankBefore) {
        /** Whether the rank was earned in some stage. */
        public boolean placed() {
            return !stages.isEmpty();
        }
    }

    public record Result(int stage, int place, int points) {}

    public record TeamRow(int rank, String name, int points) {}

    static Table of(TournamentRecord record, List<Member> members) {
        List<Row> players = players(record, members);
        return new Table(players, teams(record), record.hidden(), Math.min(players.size(), record.revealedFrom() - 1));
    }

    public Optional<Row> rowOf(String player) {
        return players.stream().filter(row -> row.player().equals(player)).findFirst();
    }

    /** What everyone may see of the whole table. */
    Table revealed() {
        return hidden ? new Table(players.subList(unrevealed, players.size()), List.of(), true, unrevealed) : this;
    }

    private static List<Row> players(TournamentRecord record, List<Member> members) {
        var results = new HashMap<String, List<Result>>();
        for (int stage : record.openedStages()) {
            record.awardsOf(stage)
                    .forEach(award -> results.computeIfAbsent(award.player(), first -> new ArrayList<>())
                            .add(new Result(stage, award.place(), award.points())));
        }
        var unplaced = new HashMap<String, Member>();
        members.forEach(member -> unplaced.put(member.player(), member));
        var before = new HashMap<String, Integer>();
        record.rankingBefore().players().stream()
                .map(PlayerTotal::player)
                .filter(unplaced::containsKey)
                .forEach(player -> before.put(player, before.size() + 1));
        var rows = new ArrayList<Row>();
        for (PlayerTotal total : record.ranking().players()) {
            Member member = unplaced.remove(total.player());
            if (member != null) {
                rows.add(row(
                        rows.size() + 1,
                        member,
                        total.points(),
                        results.getOrDefault(total.player(), List.of()),
                        before.get(total.player())));
            }
        }
        int last = rows.size() + 1;
        unplaced.values().stream()
                .sorted(Comparator.comparing(Member::name, String.CASE_INSENSITIVE_ORDER))
                .forEach(member -> rows.add(row(last, member, 0, List.of(), null)));
        return List.copyOf(rows);
    }

    private static Row row(int rank, Member member, int points, List<Result> stages, @Nullable Integer before) {
        return new Row(rank, member.player(), member.name(), member.team(), points, List.copyOf(stages), before);
    }

    private static List<TeamRow> teams(TournamentRecord record) {
        var unplaced = new LinkedHashSet<>(record.terms().teams());
        var rows = new ArrayList<TeamRow>();
        for (TeamTotal total : record.ranking().teams()) {
            String name = record.teamName(total.team());
            unplaced.remove(name);
            rows.add(new TeamRow(rows.size() + 1, name, total.points()));
        }
        int last = rows.size() + 1;
        unplaced.forEach(name -> rows.add(new TeamRow(last, name, 0)));
        return List.copyOf(rows);
    }
}
