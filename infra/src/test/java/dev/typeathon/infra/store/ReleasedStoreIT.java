package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What each release stored, with an event of every type: its database, its backup, its export, and what its routes
 * answered. These files are never changed. A later release may add to an answer, and nothing else. The store
 * {@code 0.1.0-rules-1} holds games that rules 2 would score or rank differently. {@code 0.1.0-contests} holds
 * contests, whose results that release did not record: with a tie, late keys, reviews, a stop, a suspension and an erasure.
 */
class ReleasedStoreIT {
    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.1.0-rules-1", "0.1.0-contests"})
    void itsStoreOpensWhole(String release) throws IOException {
        try (Server server = Server.prepared()) {
            Files.createDirectories(server.data());
            Files.write(server.data().resolve("events.db"), unzipped(release, "events.db.gz"));
            assertExportIsAsItWas(release, server.run("export").succeeded());
            server.run("verify").succeeded();
            server.start();

            JsonNode then = Api.JSON.readTree(read(release, "answers.json"));
            Api player = server.api()
                    .logIn(then.get("name").asText(), then.get("password").asText());
            then.get("routes")
                    .properties()
                    .forEach(route -> Api.eventually()
                            .untilAsserted(() -> assertHoldsAllOf(
                                    route.getValue(), player.get(route.getKey()).expect(200), route.getKey())));
            if (release.equals("0.1.0")) {
                assertItsRetiredPackComesBackWithItsFigures(server);
            }
        }
    }

    private static void assertItsRetiredPackComesBackWithItsFigures(Server server) {
        Api teacher = server.newOrganiser("teacher");
        byte[] file = "question,answer\nAnd of Norway?,Oslo\n".getBytes(StandardCharsets.UTF_8);
        teacher.send("POST", "/api/packs?kind=questions&name=pack-3b0da0", "text/csv", file)
                .expect(201);
        try (var browser = new Chromium(server).logIn(teacher)) {
            browser.open("/admin/packs/questions?name=pack-3b0da0");
            browser.sees("Asked once, answered rightly 0 times");
            browser.button("Accept this too: no idea").click();
            browser.sees("This is edition 3.");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.1.0-rules-1", "0.1.0-contests"})
    void itsBackupRestores(String release) throws IOException {
        Path folder = Scratch.folder("released");
        String data = folder.resolve("data").toString();
        Path backup = Files.write(folder.resolve("backup"), read(release, "backup.gz"));

        Program.run("restore", backup.toString(), "--data", data).succeeded();

        assertExportIsAsItWas(release, Program.run("export", "--data", data).succeeded());
    }

    private static void assertExportIsAsItWas(String release, String export) throws IOException {
        List<String> then = new String(unzipped(release, "export.jsonl.gz"), StandardCharsets.UTF_8)
                .lines()
                .toList();
        List<String> now = export.lines().toList();
        assertThat(now).hasSameSizeAs(then).isNotEmpty();
        for (int line = 0; line < then.size(); line++) {
            assertHoldsAllOf(Api.JSON.readTree(then.get(line)), Api.JSON.readTree(now.get(line)), "line " + (line + 1));
        }
    }

    private static void assertHoldsAllOf(JsonNode then, JsonNode now, String where) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertHoldsAllOf(field.getValue(), now.path(field.getKey()), where + "." + field.getKey()));
        } else if (then.isArray()) {
            assertThat(now.size()).as(where).isEqualTo(then.size());
            IntStream.range(0, then.size())
                    .forEach(index -> assertHoldsAllOf(then.get(index), now.get(index), where + "." + index));
        } else {
            assertThat(now.toString()).as(where).isEqualTo(then.toString());
        }
    }

    private static byte[] unzipped(String release, String file) throws IOException {
        try (var in = new GZIPInputStream(new ByteArrayInputStream(read(release, file)))) {
            return in.readAllBytes();
        }
    }

    private static byte[] read(String release, String file) throws IOException {
        try (InputStream in = ReleasedStoreIT.class.getResourceAsStream("/released/" + release + "/" + file)) {
            return in.readAllBytes();
        }
    }
}
