package dev.typeathon.infra.tournaments;

import static dev.typeathon.infra.tournaments.ApiTournament.admitting;
import static dev.typeathon.infra.tournaments.ApiTournament.raceNamed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.Services;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two nodes on one PostgreSQL, of which the one that runs the reactions is killed between two stages. */
@Tag("slow")
class TournamentFaultsIT {
    private static final int CROWD = 40;

    @AutoClose
    private Server first;

    @AutoClose
    private Server second;

    @Test
    void aCrowdJoinsAtBothNodesAndAKillAwardsNoPointsTwice() {
        String[] flags = {"--database-url", Services.postgres(), "--mongo-uri", Services.mongo()};
        // Being alone at first, this one takes the claims on the reactions.
        first = Server.fresh(flags);
        second = Server.fresh(flags);
        var cup = ApiTournament.create(
                first.operator(),
                Map.of(
                        "name",
                        "Cup",
                        "stages",
                        List.of(raceNamed("Heat"), admitting(Map.of("top", 2, "of", List.of(1)), raceNamed("Final")))));
        var atSecond = new ApiTournament(second.operator(), cup.code());
        List<Api> crowd = IntStream.range(0, CROWD)
                .mapToObj(number -> (number % 2 == 0 ? first : second).newPlayer("fan"))
                .toList();

        var requests = new ArrayList<Runnable>();
        crowd.forEach(player -> requests.add(() -> cup.join(player, null)));
        requests.addAll(CROWD / 2, List.of(() -> cup.open(1), () -> atSecond.open(1)));
        atOnce(requests);
        String heat = atSecond.open(1);
        assertThat(second.api().get(heat).json().get("players").asInt()).isEqualTo(CROWD);

        Api ada = crowd.get(1);
        Api bob = crowd.get(3);
        atSecond.race(heat, ada, bob, crowd.get(5));
        first.operator().post(heat + "/stop", Map.of()).expect(204);
        first.kill();

        atSecond.race(atSecond.open(2), bob, ada);
        first.start();

        for (ApiTournament node : List.of(atSecond, new ApiTournament(first.operator(), cup.code()))) {
            Api.eventually()
                    .untilAsserted(() -> assertThat(node.standings()
                                    .get("players")
                                    .valueStream()
                                    .limit(4)
                                    .map(row -> row.get("points").asInt()))
                            .containsExactly(180, 180, 60, 0));
            assertThat(node.standings().at("/players/0/name").asText()).isEqualTo(bob.name());
        }
        assertThat(second.operator()
                        .get("/api/export/events.jsonl")
                        .text()
                        .lines()
                        .filter(line ->
                                line.contains("tournament.points-awarded") || line.contains("tournament.stage-opened")))
                .hasSize(4);
    }

    private static void atOnce(List<Runnable> requests) {
        requests.stream()
                .map(request -> CompletableFuture.runAsync(request, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
