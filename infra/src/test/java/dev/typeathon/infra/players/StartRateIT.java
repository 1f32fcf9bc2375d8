package dev.typeathon.infra.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StartRateIT {
    private final Server server = Server.shared();

    private static Api.Reply untilTooOften(Api player, String path) {
        for (int tries = 0; tries < 1_000; tries++) {
            Api.Reply reply = player.post(path, "[]");
            if (reply.status() == 429) {
                return reply;
            }
        }
        throw new AssertionError(path + " has no rate.");
    }

    /** A refused start counts too, so the thousand can be used up without storing a game. */
    @Test
    void everyWayOfStartingSharesOneRateForEachCaller() {
        Api player = server.newPlayer("restless");
        String game = player.post("/api/typing-games", Map.of("mode", "words"))
                .expect(201)
                .get("id")
                .asText();
        for (int tries = 1; tries < 1_000; tries++) {
            assertThat(player.post("/api/typing-games", "[]").status()).isEqualTo(400);
        }

        for (String path : List.of(
                "/api/typing-games",
                "/api/ladder/lessons",
                "/api/today/attempts",
                "/api/bomb-games",
                "/api/bomb-games/b-none/saves",
                "/api/trivia-games",
                "/api/races",
                "/api/contests/NONE/attempts",
                "/api/contests/NONE/rematch",
                "/api/contests/NONE/copy",
                "/api/assignments/none/attempts")) {
            Api.Reply reply = untilTooOften(player, path);
            assertThat(reply.problem(429)).startsWith("You have started too many games");
            assertThat(reply.header("Retry-After")).isEqualTo("1");
        }
        player.post("/api/games/" + game + "/input", "{\"from\":0,\"keys\":[[0,\"a\"]]}")
                .expect(200);
        server.newPlayer("calm")
                .post("/api/typing-games", Map.of("mode", "words"))
                .expect(201);
        Api.eventually()
                .until(() -> player.post("/api/typing-games", Map.of("mode", "words"))
                                .status()
                        == 201);
    }
}
