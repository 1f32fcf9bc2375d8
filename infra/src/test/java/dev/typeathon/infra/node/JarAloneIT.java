package dev.typeathon.infra.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Jar;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.TopicReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The jar, copied to an empty folder, with nothing but Java. */
@Tag("slow")
class JarAloneIT {
    @Test
    void theDemoFillsItsBoardsLetsANewcomerIntoItsTournamentAndLeavesNothingBehind() throws IOException {
        Path folder = Scratch.folder("newcomer");
        Path temporary = Scratch.folder("temporary");
        Files.copy(Jar.BUILT, folder.resolve("typeathon.jar"));
        int port = Ports.free();
        String broker = "127.0.0.1:" + Ports.free();
        Path log = Scratch.folder("log").resolve("demo.log");
        Process demo = Program.start(new ProcessBuilder(
                        Jar.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-jar",
                        "typeathon.jar",
                        "serve",
                        "--demo",
                        "--port",
                        "" + port,
                        "--kafka-port",
                        broker.split(":")[1])
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile()));
        try {
            String printed = await().atMost(Duration.ofMinutes(3))
                    .until(() -> Scratch.read(log), text -> text.contains("Join in"));
            var api = new Api("http://127.0.0.1:" + port, null, null);
            String tournament = "/api" + found("http://127.0.0.1:" + port + "(/tournaments/\\w+)/projector", printed);
            Api newcomer = api.register("newcomer");
            newcomer.post(tournament + "/join", Map.of("team", "Owls")).expect(204);
            assertThat(Path.of(found("--data: (.+)", printed)).resolve("server.json"))
                    .exists();

            Api.eventually()
                    .until(
                            () -> api.get("/api/players/bot-swift/games").json(),
                            games -> games.path("total").asInt() > 0);
            assertThat(api.get("/api/packs?kind=questions").text()).contains("computing", "music");
            assertThat(newcomer.post("/api/trivia-games", Map.of("pack", "music"))
                            .expect(201)
                            .has("question"))
                    .isTrue();
            new TopicReader(broker).awaitDistinct(100);

            JsonNode table = await().atMost(Duration.ofMinutes(3))
                    .until(
                            () -> api.get(tournament + "/standings").json(),
                            rows -> rows.at("/players/0/points").asInt() > 0);
            assertThat(table.at("/players/0/name").asText()).startsWith("bot-");
            assertThat(newcomer.get(tournament).json().at("/you/admitted").asBoolean())
                    .isTrue();
        } finally {
            demo.destroy();
            demo.onExit().orTimeout(2, TimeUnit.MINUTES).join();
        }

        assertThat(folder.toFile().list()).containsExactly("typeathon.jar");
        assertThat(temporary.toFile().list()).noneMatch(name -> name.startsWith("typeathon-"));
    }

    private static String found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
