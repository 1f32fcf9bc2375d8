package dev.typeathon.infra.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A server as it comes: its metrics, its failures to start, and a player who leaves it. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OpenSiteIT {
    private final Server server = Server.prepared();

    @BeforeAll
    void start() {
        server.start();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    void metricsAreForOperators() {
        Api player = server.newPlayer("pat");

        assertThat(server.api().get("/actuator/prometheus").status()).isEqualTo(401);
        assertThat(player.get("/actuator/prometheus").status()).isEqualTo(403);
        assertThat(server.operator().get("/actuator/prometheus").text())
                .containsPattern("typeathon_appends_total [1-9]")
                .containsPattern("typeathon_commits_seconds_count [1-9]")
                .contains("typeathon_reader_lag_events{reader=\"projector\"}", "typeathon_games_in_play");
    }

    @Test
    void aTakenPortOrFolderGetsOneSentence() {
        Program.Outcome port = Program.run(
                "--port", "" + server.port(), "--data", Scratch.folder("other").toString());
        Program.Outcome folder = server.run("serve", "--port", "0");

        assertThat(List.of(port.status(), folder.status())).containsOnly(1);
        assertThat(port.err()).hasLineCount(1).contains("--port");
        assertThat(folder.err()).hasLineCount(1).contains("--data");
    }

    @Test
    void wrongPasswordsAreThrottled() {
        Api player = server.newPlayer("pat");
        Map<String, String> guess = Map.of("name", player.name(), "password", "a wild guess");

        List<Api.Reply> replies = Stream.generate(() -> server.api().post("/api/tokens", guess))
                .limit(15)
                .toList();

        assertThat(replies.subList(0, 10)).extracting(Api.Reply::status).containsOnly(401);
        assertThat(replies)
                .filteredOn(reply -> reply.status() == 429)
                .isNotEmpty()
                .allMatch(reply -> reply.header("Retry-After") != null);
        assertThat(server.newPlayer("other").token()).isNotEmpty();
    }

    @Test
    void anErasedPlayerIsGoneFromEverythingAndStaysGone() throws IOException {
        Api leaver = server.newPlayer("leaver");
        Api stayer = server.newPlayer("stayer");
        new ApiTypist(leaver).play();
        new ApiTypist(stayer).play();
        String running = leaver.post("/api/typing-games", Map.of("mode", "words"))
                .expect(201)
                .get("id")
                .asText();
        Api.eventually().until(() -> board().contains(leaver.name()) && board().contains(stayer.name()));
        assertThat(leaver.get("/api/account/data").text())
                .contains("typing.key-pressed", "player.registered", "\"withheld\":[\"" + running);

        List<String> erase = Program.command(
                "players", "erase", leaver.name(), "--data", server.data().toString());
        assertThat(Program.runWithInput("n\n", erase).err()).contains("Nobody was erased.");
        assertThat(Program.runWithInput("y\n", erase).succeeded()).contains("is erased");

        assertThat(leaver.get("/api/account/data").status()).isEqualTo(401);
        assertThat(stayer.get("/api/games/" + running).status()).isEqualTo(404);
        Api.eventually().until(() -> !board().contains(leaver.name()));
        Api.eventually().until(() -> filesHolding(leaver.name()).isEmpty());
        assertThat(filesHolding(stayer.name())).isNotEmpty();
        server.run("rebuild").succeeded();
        assertThat(board()).contains(stayer.name()).doesNotContain(leaver.name());
        assertThat(server.run("export").succeeded())
                .contains("typeathon.player.erased.v1")
                .doesNotContain(running);
        server.run("verify").succeeded();
        server.api().register(leaver.name());
    }

    private String board() {
        return server.api().get("/api/leaderboards/typing").expect(200).toString();
    }

    private List<Path> filesHolding(String text) throws IOException {
        try (Stream<Path> files = Files.list(server.data())) {
            return files.filter(file ->
                            Files.isRegularFile(file) && readIfThere(file).contains(text))
                    .toList();
        }
    }

    private static String readIfThere(Path file) {
        try {
            return Scratch.read(file);
        } catch (UncheckedIOException renamedMeanwhile) {
            return "";
        }
    }
}
