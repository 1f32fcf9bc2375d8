package dev.typeathon.infra.contests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class StoppedRaceIT {
    private static final int RACERS = 40;

    @Test
    void aKillJustAfterAStopLetsNobodyPlayOnAndEveryGameEnds() {
        try (Server server = Server.fresh()) {
            Api organiser = server.operator();
            var order = Map.of("name", "Race", "mode", "timed", "seconds", 15);
            String contest = "/api/contests/"
                    + organiser
                            .post("/api/contests", order)
                            .expect(201)
                            .get("code")
                            .asText();
            List<Api> racers = IntStream.range(0, RACERS)
                    .parallel()
                    .mapToObj(seat -> server.newPlayer("racer"))
                    .toList();
            racers.forEach(racer -> racer.post(contest + "/join", Map.of()).expect(204));
            organiser.post(contest + "/start", Map.of()).expect(204);
            List<String> games = racers.stream()
                    .map(racer -> "/api/games/"
                            + racer.post(contest + "/attempts", Map.of())
                                    .expect(201)
                                    .get("game")
                                    .asText())
                    .toList();
            Api.eventually()
                    .until(() -> organiser.get(contest).json().path("clock").asLong() > 500);

            organiser.post(contest + "/stop", Map.of()).expect(204);
            server.kill();
            server.start();

            organiser.post(contest + "/stop", Map.of()).expect(204);
            assertThat(organiser.get(contest).json().get("phase").asText()).isEqualTo("finished");
            // Half of them play on, and the others are never heard of again.
            var lateKey = Map.of("from", 0, "keys", List.of(List.of(100, "a")), "clock", 15_000);
            IntStream.range(0, RACERS / 2)
                    .forEach(seat -> Api.eventually()
                            .until(() -> racers.get(seat)
                                            .post(games.get(seat) + "/input", lateKey)
                                            .status()
                                    == 200));
            Api.eventually().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
                JsonNode standings =
                        organiser.get(contest + "/standings?limit=" + RACERS).json();
                assertThat(standings.findValuesAsText("outcome"))
                        .hasSize(RACERS)
                        .isSubsetOf("abandoned", "short");
                assertThat(standings.findValues("rank")).isEmpty();
            });
            assertThat(organiser.get(games.get(RACERS - 1)).json().get("reason").asText())
                    .isEqualTo("round-stopped");
            server.run("verify").succeeded();
        }
    }
}
