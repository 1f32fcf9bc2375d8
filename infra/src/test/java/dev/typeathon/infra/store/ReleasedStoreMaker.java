package dev.typeathon.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/**
 * Makes the files that {@link ReleasedStoreIT} opens, for the release that {@code -Dtypeathon.release} names. It runs
 * only when {@code -Dit.test} names it, and replaces no release's files.
 */
class ReleasedStoreMaker {
    /** These follow the date, the time zone, the server's address, or how far a node has read. */
    private static final Set<String> PASSING = Set.of("minutes", "lastActive", "url", "revision");

    @Test
    void make() throws IOException {
        String release = System.getProperty("typeathon.release", "");
        Path folder = Path.of("src/test/resources/released", release);
        assertThat(folder).as("-Dtypeathon.release names a new release").doesNotExist();

        try (Server server = Server.fresh()) {
            List<String> routes = new SchoolDay(server).play();
            Api.eventually()
                    .during(Duration.ofSeconds(3))
                    .until(() -> server.operator().get("/api/status").json().findValues("lag").stream()
                            .allMatch(lag -> lag.asLong() == 0));
            ObjectNode answers = answers(server.api().logIn(SchoolDay.ORGANISER, Api.PASSWORD), routes);
            assertThat(server.stop()).isZero();
            server.run("verify").succeeded();

            Files.createDirectory(folder);
            Files.writeString(folder.resolve("answers.json"), answers.toPrettyString() + "\n");
            zip(
                    folder.resolve("export.jsonl.gz"),
                    server.run("export").succeeded().getBytes(UTF_8));
            Path backup = Scratch.folder("release").resolve("backup");
            server.run("backup", backup.toString()).succeeded();
            Files.write(folder.resolve("backup.gz"), Files.readAllBytes(backup));
            zip(folder.resolve("events.db.gz"), Files.readAllBytes(server.data().resolve("events.db")));
        }
    }

    private static ObjectNode answers(Api organiser, List<String> routes) throws IOException {
        ObjectNode answers =
                Api.JSON.createObjectNode().put("name", organiser.name()).put("password", Api.PASSWORD);
        ObjectNode byRoute = answers.putObject("routes");
        routes.forEach(route -> byRoute.set(route, organiser.get(route).expect(200)));
        for (String field : PASSING) {
            byRoute.findParents(field).forEach(parent -> ((ObjectNode) parent).remove(field));
        }

        ArrayNode scored = answers.putArray("scored");
        for (JsonNode game :
                byRoute.get("/api/players/" + organiser.name() + "/games").get("rows")) {
            String route = "/api/games/" + game.get("id").asText() + "/record";
            byRoute.set(route, organiser.get(route).expect(200));
            if (game.get("kind").asText().equals("typing")) {
                scored.addObject().put("record", route).set("score", ReleasedStoreIT.scoreOf(byRoute.get(route)));
            }
        }
        return answers;
    }

    private static void zip(Path file, byte[] content) throws IOException {
        try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(content);
        }
    }
}
