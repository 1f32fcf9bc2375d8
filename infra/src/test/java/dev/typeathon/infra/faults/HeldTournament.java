package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.tournaments.TournamentEvent;
import dev.typeathon.events.tournaments.TournamentIds;
import dev.typeathon.infra.bots.Typist.Played;
import dev.typeathon.infra.harness.Api;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A tournament of a race and a quiz that was played to its end, as it was acknowledged.
 *
 * @param teams each player's, in the order in which they joined
 * @param race each player's game, the winner's first
 */
record HeldTournament(String code, Map<String, String> teams, Map<String, Played> race, HeldQuiz quiz) {
    private static final List<Integer> POINTS = List.of(100, 80, 60);

    void check(StoredEvents stored, Api reader) {
        quiz.check(stored, reader);
        String stream = TournamentIds.ofCode(code);
        assertThat(stored.of(stream, TournamentEvent.Joined.class))
                .extracting(joined -> stored.nameOf(joined.player()))
                .containsExactlyElementsOf(teams.keySet());
        assertThat(stored.of(stream, TournamentEvent.StageOpened.class))
                .extracting(TournamentEvent.StageOpened::stage)
                .containsExactly(1, 2);
        assertThat(stored.of(stream, TournamentEvent.PointsAwarded.class))
                .extracting(stage -> stage.awards().stream()
                        .map(award -> stored.nameOf(award.player()))
                        .toList())
                .containsExactlyElementsOf(places());

        JsonNode table = reader.get("/api/tournaments/" + code + "/standings").expect(200);
        assertThat(pointsByName(table.get("players"))).isEqualTo(pointsBy(player -> player));
        assertThat(pointsByName(table.get("teams"))).isEqualTo(pointsBy(teams::get));
    }

    /** For each stage, the winner first. */
    private List<List<String>> places() {
        return List.of(List.copyOf(race.keySet()), quiz.places());
    }

    private Map<String, Integer> pointsBy(UnaryOperator<String> owner) {
        var points = new HashMap<String, Integer>();
        for (List<String> stage : places()) {
            stage.forEach(player -> points.merge(owner.apply(player), POINTS.get(stage.indexOf(player)), Integer::sum));
        }
        return points;
    }

    private static Map<String, Integer> pointsByName(JsonNode rows) {
        return rows.valueStream()
                .collect(Collectors.toMap(
                        row -> row.get("name").asText(),
                        row -> row.get("points").asInt()));
    }
}
