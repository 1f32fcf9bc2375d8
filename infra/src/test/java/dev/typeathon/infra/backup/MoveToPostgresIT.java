package dev.typeathon.infra.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.events.Sha256;
import dev.typeathon.infra.harness.Api;
import dev.typeathon.infra.harness.ApiTypist;
import dev.typeathon.infra.harness.Program;
import dev.typeathon.infra.harness.Scratch;
import dev.typeathon.infra.harness.Server;
import dev.typeathon.infra.harness.Services;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MoveToPostgresIT {
    private final Path folder = Scratch.folder("backups");

    @Test
    void aBackupOfSqliteGivesTheSameEventsBoardsAndPasswordsOnPostgresql() throws IOException {
        String postgres = Services.postgres();
        String backup = folder.resolve("sqlite.backup").toString();
        var picture = new byte[3 << 20];
        new Random(1).nextBytes(picture);
        Api ada;
        String events;
        JsonNode board;
        try (Server old = Server.fresh();
                Store store = Store.existing(new StoreLocation(old.data(), null))) {
            ada = old.newOrganiser("Zoë");
            new ApiTypist(ada).play(ApiTypist.TEN_WORDS, text -> "\"⌫😀⌫" + text);
            new ApiTypist(old.newPlayer("bo"), 280).play();
            store.write(sql -> sql.sql("INSERT INTO media (hash, type, bytes) VALUES ('noise', 'image/png', ?)")
                    .param(picture)
                    .update());
            events = ada.get("/api/export/events.jsonl").text();
            board = Api.eventually()
                    .until(
                            () -> boardOf(old),
                            rows -> rows.path("rows").path(1).path("score").asDouble() > 0);

            assertThat(old.run("backup", backup).succeeded()).contains("2 accounts and 1 media file");
        }

        byte[] whole = Files.readAllBytes(Path.of(backup));
        Path half = Files.write(folder.resolve("half.backup"), Arrays.copyOf(whole, whole.length / 2));
        Program.Outcome refused = Program.run("restore", half.toString(), "--database-url", postgres);
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).hasLineCount(1).contains("cut short");

        Program.run("restore", backup, "--database-url", postgres).succeeded();

        String again = folder.resolve("postgres.backup").toString();
        Program.run("backup", again, "--database-url", postgres).succeeded();
        assertThat(rowsOf(again)).isEqualTo(rowsOf(backup));
        try (Server moved = Server.fresh("--database-url", postgres)) {
            assertThat(ada.at(moved.url()).get("/api/export/events.jsonl").text())
                    .isEqualTo(events);
            Api.eventually().untilAsserted(() -> assertThat(boardOf(moved)).isEqualTo(board));
            ApiTypist.Played next = new ApiTypist(moved.api().logIn(ada.name(), Api.PASSWORD)).play();
            assertThat(moved.operator().get("/api/export/events.jsonl").text())
                    .startsWith(events)
                    .contains(next.id());
        }
    }

    private static JsonNode boardOf(Server server) {
        return server.api().get("/api/leaderboards/typing").json();
    }

    /** Digests of all but the header and the seal, sorted, since the two databases order text differently. */
    private static List<String> rowsOf(String backup) throws IOException {
        try (var in = new GZIPInputStream(Files.newInputStream(Path.of(backup)))) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            return lines.subList(1, lines.size() - 1).stream()
                    .map(Sha256::hex)
                    .sorted()
                    .toList();
        }
    }
}
