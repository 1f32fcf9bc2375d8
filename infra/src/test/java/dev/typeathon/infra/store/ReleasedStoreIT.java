package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.Chromium;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.Services;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * What each release stored: its database, its backup, its export, and what its routes answered. These files are never
 * changed. A later release may add to an answer, and nothing else. {@link ReleasedStoreMaker} makes a new release's.
 *
 * <p>{@code 0.1.0} has an event of every type of its time, and {@code 0.2.0} a {@link SchoolDay}.
 * {@code 0.1.0-rules-1} holds games that rules 2 would score or rank differently. {@code 0.1.0-contests} holds
 * contests, whose results that release did not record: with a tie, late keys, reviews, a stop, a suspension and an erasure.
 */
class ReleasedStoreIT {
    static final List<String> RELEASES = List.of("0.1.0", "0.1.0-rules-1", "0.1.0-contests", "0.2.0");

    @ParameterizedTest
    @FieldSource("RELEASES")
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
            for (JsonNode scored : then.path("scored")) {
                String route = scored.get("record").asText();
                assertHoldsAllOf(scored.get("score"), scoreOf(then.get("routes").get(route)), "the score of " + route);
            }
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
    @FieldSource("RELEASES")
    void itsBackupRestores(String release) throws IOException {
        Path folder = Scratch.folder("released");
        String data = folder.resolve("data").toString();
        Path backup = Files.write(folder.resolve("backup"), read(release, "backup.gz"));

        Program.run("restore", backup.toString(), "--data", data).succeeded();

        assertExportIsAsItWas(release, Program.run("export", "--data", data).succeeded());
    }

    @Tag("slow")
    @ParameterizedTest
    @FieldSource("RELEASES")
    void itsBackupRestoresIntoPostgresql(String release) throws IOException {
        String database = Services.postgres();
        Path backup = Files.write(Scratch.folder("released").resolve("backup"), read(release, "backup.gz"));

        Program.runHere("restore", backup.toString(), "--database-url", database)
                .succeeded();

        assertExportIsAsItWas(
                release, Program.run("export", "--database-url", database).succeeded());
    }

    /** What {@code score} makes of a typing game's downloaded record. */
    static JsonNode scoreOf(JsonNode record) throws IOException {
        Path file = Scratch.write(Scratch.folder("record").resolve("record.jsonl"), record.toString());
        return Api.JSON.readTree(Program.runHere("score", file.toString()).succeeded());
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
