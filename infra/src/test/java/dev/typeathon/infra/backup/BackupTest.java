package dev.typeathon.infra.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.typeathon.events.Sha256;
import dev.typeathon.infra.Failure;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.launcher.Main;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.util.StreamUtils;

class BackupTest {
    @TempDir
    Path folder;

    private Store source;
    private Store target;
    private Path file;

    @BeforeEach
    void backUpASmallStore() throws Exception {
        source = Store.open(new StoreLocation(folder.resolve("source"), null));
        target = Store.open(new StoreLocation(folder.resolve("target"), null));
        source.installation();
        Logs.appendKeys(source, "t-erased", 3);
        Logs.appendKeys(source, "t-kept", 20);
        source.write(sql -> {
            sql.sql("DELETE FROM events WHERE stream = 't-erased'").update();
            sql.sql(
                            "INSERT INTO accounts (id, name, name_key, password_hash, organiser) VALUES ('p-z', 'Zoë', 'zoë', 'x', TRUE)")
                    .update();
            sql.sql("UPDATE accounts SET enrolled_by = 'operator', slip_hash = 'x'")
                    .update();
        });
        file = folder.resolve("backup");
        try (OutputStream out = Files.newOutputStream(file)) {
            Backup.write(source, out, Instant.EPOCH);
        }
    }

    @AfterEach
    void close() {
        source.close();
        target.close();
    }

    @Test
    void everyTableIsBackedUpOrNamedAsLeftOut() {
        List<String> tables = source.sql()
                .sql("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
                .query(String.class)
                .list();

        assertThat(tables)
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(TableSchema.BACKED_UP.stream(), TableSchema.LEFT_OUT.stream())
                                .toList());
    }

    @Test
    void aRestoredStoreHasTheSamePositionsAccountsAndIdAndGoesOn() throws Exception {
        target.installation();

        restore();

        assertThat(Logs.all(target)).hasSize(20).isEqualTo(Logs.all(source));
        assertThat(target.accounts().named("ZOË"))
                .isPresent()
                .isEqualTo(source.accounts().named("Zoë"));
        assertThat(target.sql().sql("SELECT * FROM accounts").query().singleRow())
                .containsEntry("enrolled_by", "operator")
                .containsEntry("slip_hash", "x");
        assertThat(target.installation()).isEqualTo(source.installation());
        Logs.appendKeys(target, "t-new", 1);
        assertThat(target.log().head()).isEqualTo(24);
    }

    @Test
    void aFileCutShortOrChangedAtAnyByteIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, at), Arrays.copyOf(whole, whole.length + 1))) {
                Files.write(file, damaged);

                assertThatThrownBy(() -> Restore.from(file, "it"))
                        .as("byte %d", at)
                        .isInstanceOf(Failure.class);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'\"version\":1', '\"version\":2'",
        "'\"schema\":', '\"schema\":9'",
        "'\"table\":\"events\"', '\"table\":\"medals\"'",
        "'\"payload\"', '\"cargo\"'",
        "typing.key-pressed, typing.key-released"
    })
    void whatANewerReleaseWroteIsRefusedWhole(String ours, String theirs) throws IOException {
        String installation = target.installation();
        reseal(text -> text.replace(ours, theirs));

        assertThatThrownBy(this::restore).hasMessageContaining("newer release");
        assertThat(target.log().head()).isZero();
        assertThat(target.accounts().named("Zoë")).isEmpty();
        assertThat(target.installation()).isEqualTo(installation);
    }

    @Test
    void aStoreThatHoldsAnythingIsLeftAlone() {
        Logs.appendKeys(target, "t-mine", 1);

        assertThatThrownBy(this::restore).hasMessageContaining("not empty");
        assertThat(Logs.all(target)).hasSize(1);
    }

    @Test
    void aBackupIsOfOneMomentAndHoldsUpNoWriter() throws Exception {
        var random = new Random(1);
        source.notes()
                .put("filler", random.longs(20_000).mapToObj(Long::toHexString).collect(Collectors.joining()));
        var written = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int from, int length) {
                // The filler makes the first bytes come out after the snapshot has begun and before the events are
                // read.
                if (size() > 100 && source.log().stream("t-late").isEmpty()) {
                    Logs.appendKeys(source, "t-late", 1);
                }
                super.write(bytes, from, length);
            }
        };

        Backup.write(source, written, Instant.EPOCH);
        Files.write(file, written.toByteArray());
        restore();

        assertThat(Logs.all(source)).hasSize(21);
        assertThat(Logs.all(target)).hasSize(20);
    }

    @Test
    void theCommandReplacesAnEarlierBackupAndNothingElse() throws IOException {
        Path essay = Files.writeString(folder.resolve("essay.txt"), "Do not lose this.");

        assertThat(backUpTo(file)).isZero();
        assertThat(backUpTo(essay)).isOne();
        assertThat(backUpTo(folder.resolve("no/such/folder"))).isOne();

        assertThat(essay).hasContent("Do not lose this.");
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
    }

    private int backUpTo(Path path) {
        var quiet = new PrintWriter(new StringWriter());
        return Main.commandLine()
                .setOut(quiet)
                .setErr(quiet)
                .execute(
                        "backup",
                        path.toString(),
                        "--data",
                        folder.resolve("source").toString());
    }

    private void restore() throws IOException, SQLException {
        Restore.from(file, "it").into(target);
    }

    private void reseal(UnaryOperator<String> edit) throws IOException {
        String text;
        try (var in = new GZIPInputStream(Files.newInputStream(file))) {
            text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        try (var out = new DigestOutputStream(Files.newOutputStream(file), Sha256.digest())) {
            try (var packed = new GZIPOutputStream(StreamUtils.nonClosing(out))) {
                packed.write(edit.apply(text.substring(0, text.indexOf("{\"sha256\"")))
                        .getBytes(StandardCharsets.UTF_8));
            }
            out.write(Seal.of(out.getMessageDigest()));
        }
    }
}
