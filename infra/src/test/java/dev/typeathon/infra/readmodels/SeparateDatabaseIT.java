package dev.typeathon.infra.readmodels;

import static dev.typeathon.infra.harness.Api.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import de.bwaldvogel.mongo.MongoServer;
import de.bwaldvogel.mongo.backend.memory.MemoryBackend;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** A server with {@code --mongo-uri}. The database runs in this process, so that it can come late and outlive a kill. */
@Tag("slow")
class SeparateDatabaseIT {
    private static final String BOARD = "/api/leaderboards/typing";

    private final int port = Ports.free();
    private final MongoServer database = new MongoServer(new MemoryBackend());
    private final Server server = Server.prepared("--mongo-uri", "mongodb://127.0.0.1:" + port);

    @AfterEach
    void stop() {
        server.close();
        database.shutdownNow();
    }

    @Test
    void peoplePlayWhileTheDatabaseIsDownAndAKilledRebuildLeavesTheOldGenerationInService() {
        var log = new MadeUpLog();
        log.play(log.register("first"), 70, 95);
        // A rebuild then has a hundred steps, and can be killed among them.
        log.skip(2_500_000);
        log.play(log.register("last"), 60, 95);
        log.copyTo(server);
        server.start();

        playWhileItIsDownUntilItComes();
        killARebuild();
    }

    @Test
    void aCopiedStoreThatHasPassedTheOldReadModelsNeverShowsTheirPlayers(@TempDir Path copy) throws IOException {
        database.bind("127.0.0.1", port);
        var log = new MadeUpLog();
        log.register("ada");
        log.copyTo(server);
        server.start().stop();
        FileSystemUtils.copyRecursively(server.data(), copy);
        server.start().newPlayer("ghost");
        eventually().until(() -> server.api().get(BOARD).text().contains("ghost"));
        server.stop();

        FileSystemUtils.deleteRecursively(server.data());
        FileSystemUtils.copyRecursively(copy, server.data());
        IntStream.range(0, 10).forEach(number -> log.register("later" + number));
        log.copyTo(server);
        server.start();

        eventually().until(() -> {
            String board = server.api().get(BOARD).text();
            assertThat(board).doesNotContain("ghost");
            return board.contains("later0");
        });
    }

    private void playWhileItIsDownUntilItComes() {
        Api player = server.newPlayer("patient");
        String game = player.post("/api/typing-games", Map.of("mode", "custom", "text", "go"))
                .expect(201)
                .get("id")
                .asText();
        JsonNode end = player.post("/api/games/" + game + "/input", "{\"from\":0,\"keys\":[[0,\"g\"],[200,\"o\"]]}")
                .expect(200);
        assertThat(end.get("status").asText()).isEqualTo("finished");
        for (String path : List.of(BOARD, "/api/players/first")) {
            Api.Reply reply = player.get(path);
            assertThat(reply.problem(503)).contains("unavailable", "still play");
            assertThat(reply.header("Retry-After")).isNotNull();
        }

        try (var browser = new Chromium(server).logIn(server.newOrganiser("olga"))) {
            browser.open("/admin");
            browser.sees("They cannot be counted now");
            browser.screenshots("admin-trouble");
            browser.isAccessible();
            browser.link("See why").click();
            browser.sees("held up: ");
            browser.open("/admin/packs/questions");
            browser.sees("Its figures are unavailable just now.");
        }

        try (var browser = new Chromium(server)) {
            for (String path : List.of("/players/first", "/leaderboards")) {
                browser.open(path);
                browser.sees("their database does not answer");
            }
            browser.screenshots("boards-unavailable");

            database.bind("127.0.0.1", port);
            browser.link(player.name()).waitFor();
        }
        assertThat(player.get("/api/players/" + player.name() + "/games")
                        .expect(200)
                        .at("/rows/0/id")
                        .asText())
                .isEqualTo(game);
    }

    private void killARebuild() {
        JsonNode before = server.api().get(BOARD).expect(200);
        Api operator = server.operator();
        // Asking again joins the rebuild under way, or starts another if this thread has missed it.
        eventually()
                .pollInterval(Duration.ofMillis(20))
                .until(() -> operator.post("/api/rebuild", Map.of())
                        .expect(202)
                        .get("state")
                        .asText()
                        .equals("running"));

        server.kill();
        server.start();
        // A server is ready without waiting for its driver's first answer.
        eventually().until(() -> !server.api().get(BOARD).text().contains("does not answer"));

        eventually().until(() -> {
            assertThat(server.api().get(BOARD).expect(200)).isEqualTo(before);
            return operator.get("/api/rebuild")
                    .expect(200)
                    .get("state")
                    .asText()
                    .equals("done");
        });
        assertThat(server.api().get(BOARD).expect(200)).isEqualTo(before);
    }
}
