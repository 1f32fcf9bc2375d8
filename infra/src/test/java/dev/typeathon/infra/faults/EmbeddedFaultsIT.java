package dev.typeathon.infra.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Needs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.TopicReader;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One server with every part embedded, and all that can befall it while people play. */
@Tag("slow")
class EmbeddedFaultsIT {

    /** Less than the store's journal has grown to, and enough for the server's own messages. */
    private static final int ROOM_LEFT_BYTES = 64 * 1024;

    private final Random random = new Random(Long.getLong("typeathon.seed", 1));
    private final int kafkaPort = Ports.free();
    private final TopicReader topic = new TopicReader("127.0.0.1:" + kafkaPort);
    private final Server server = Server.prepared("--kafka-port", "" + kafkaPort);

    @Test
    void nothingThatWasAcknowledgedIsLost() throws Exception {
        Needs.that(Program.onPath("prlimit").isPresent(), "prlimit, of util-linux, is not on the path.");
        try (server;
                var room = new Room(server.start(), server.url(), random)) {
            room.awaitGames();
            killInEachPhaseOfAQuiz(room);
            new Kills(room, random).strike(server);
            runOutOfSpace(room);
            stopInMidRequest();
            server.start();

            new Aftermath(server, null, topic, room.finish()).check();
        }
    }

    private void killInEachPhaseOfAQuiz(Room room) {
        var quizzes = new QuizzesInEachPhase(server);
        server.kill();
        server.start();
        quizzes.goOnWhereTheyWere(server);
        room.awaitMoves();
    }

    private void runOutOfSpace(Room room) {
        awaitPublishing();
        limitFilesTo("" + ROOM_LEFT_BYTES);
        room.awaitRefusals();
        Api.eventually().until(() -> readiness() == 503);
        assertThat(server.api().get("/api/leaderboards").status()).isEqualTo(200);

        limitFilesTo("unlimited");
        room.awaitMoves();
        room.awaitGames();
        Api.eventually().until(() -> readiness() == 200);
    }

    /** Only the soft limit, which can be lifted again. A write past it fails, as on a full disk. */
    private void limitFilesTo(String bytes) {
        Program.runWithInput("", List.of("prlimit", "--pid", "" + server.pid(), "--fsize=" + bytes + ":"))
                .succeeded();
    }

    private void stopInMidRequest() throws IOException {
        Api player = server.newPlayer("last");
        String game = "/api/games/"
                + player.post("/api/typing-games", ApiTypist.TEN_WORDS)
                        .expect(201)
                        .get("id")
                        .asText();
        awaitPublishing();
        int logged = server.log().length();

        try (var request = new SlowRequest(server, player, game + "/input", "{\"from\":0,\"keys\":[[0,\"a\"]]}")) {
            CompletableFuture<Integer> exit =
                    CompletableFuture.supplyAsync(server::stop, task -> new Thread(task).start());
            Api.eventually().until(() -> !Ports.listens(server.port()));

            assertThat(request.complete()).isEqualTo(200);
            assertThat(exit.join()).isZero();
        }
        assertThat(server.log().substring(logged)).doesNotContain("\tat ");
    }

    /** So that the fault meets a broker that is at work, and not one that is still starting. */
    private void awaitPublishing() {
        long head =
                server.operator().get("/api/status").expect(200).get("position").asLong();
        topic.awaitDistinct(head);
    }

    private int readiness() {
        return server.api().get("/actuator/health/readiness").status();
    }
}
