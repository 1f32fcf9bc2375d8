package dev.typeathon.infra.readmodels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.typeathon.events.EventLog;
import dev.typeathon.events.LogPage;
import dev.typeathon.query.store.Generation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.awaitility.core.ConditionFactory;
import org.bson.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
    private static final String INSTALLATION = "ours";

    private final MadeUpLog log = new MadeUpLog();
    private final SetClock clock = new SetClock();

    @TempDir
    Path data;

    @Test
    void aRestartGoesOnFromTheCheckpointAndDoesNotRebuild() {
        log.play(log.register("ada"), 50, 90);
        String generation = run(INSTALLATION, log, "ada");
        log.register("bo");

        assertThat(run(INSTALLATION, log, "ada", "bo")).isEqualTo(generation);
    }

    @Test
    void aCheckpointOfALostHistoryIsReplacedThoughTheLogHasPassedIt() {
        log.register("ada");
        MadeUpLog restored = log.copy();
        log.register("ghost");
        run(INSTALLATION, log, "ada", "ghost");

        restored.register("bo");
        restored.register("cy");

        run(INSTALLATION, restored, "ada", "bo", "cy");
    }

    @Test
    void documentsComeBackWithTheirTypes() {
        log.play(log.register("ada"), 50, 90, "e.g.", "a\0b");

        assertThat(gamesAfterAStart()).hasSize(1).isEqualTo(gamesAfterAStart());
    }

    @Test
    void theFirstReleasesCheckpointIsDropped() throws IOException {
        log.play(log.register("ada"), 50, 90);
        try (var out = new DeflaterOutputStream(Files.newOutputStream(file()))) {
            out.write("{\"installation\":\"ours\",\"position\":1,\"collections\":{}}".getBytes(StandardCharsets.UTF_8));
        }

        assertThat(read()).isEmpty();
        assertThat(file()).doesNotExist();
    }

    @Test
    void aChangedOrCutFileIsNeverTakenForAnother() throws IOException {
        log.play(log.register("ada"), 50, 90);
        run(INSTALLATION, log, "ada");
        byte[] sound = Files.readAllBytes(file());
        Checkpoint saved = read().orElseThrow();

        for (int at = 0; at < sound.length; at += sound.length / 12) {
            byte[] changed = sound.clone();
            changed[at] ^= 0x10;
            Files.write(file(), changed);
            assertThat(read()).isIn(Optional.empty(), Optional.of(saved));

            Files.write(file(), Arrays.copyOf(sound, at));
            assertThat(read()).isEmpty();
        }
        Files.writeString(file(), "rubbish");
        run(INSTALLATION, log, "ada");
    }

    @Test
    void aCheckpointAheadOfTheLogOrFromAnotherInstallationIsDropped() {
        log.play(log.register("ada"), 50, 90);
        run(INSTALLATION, log, "ada");
        assertThat(new CheckpointFile(data).read(INSTALLATION, log.head() - 1)).isEmpty();
        assertThat(file()).doesNotExist();

        run(INSTALLATION, log, "ada");
        assertThat(new CheckpointFile(data).read("theirs", log.head())).isEmpty();
        assertThat(file()).doesNotExist();
    }

    @Test
    void anErasedPlayerLeavesTheFileWithoutWaitingForTheNextCheckpoint() {
        String ada = log.register("lovelace");
        log.register("stays");
        try (var home = new ReadModelHome(null, data, INSTALLATION, log);
                var projector = new LiveProjector(home, log, clock)) {
            step(projector, log);
            awaitText().untilAsserted(() -> assertThat(text()).contains("lovelace", ada));

            log.erase(ada);
            awaitText().untilAsserted(() -> {
                step(projector, log);
                assertThat(text()).contains("stays").doesNotContain("lovelace", ada);
            });
        }
    }

    /** Starts, catches up, checks the main board and stops. Returns the generation that was in service. */
    private String run(String installation, EventLog events, String... board) {
        try (var home = new ReadModelHome(null, data, installation, events);
                var projector = new LiveProjector(home, events, clock)) {
            step(projector, events);
            assertThat(new ReadSide(home.database(), events, installation).names("typing"))
                    .containsExactly(board);
            return home.models().read(Generation::name);
        }
    }

    /** The projector comes again after the rebuilder, since it takes a checkpoint between batches. */
    private static void step(LiveProjector projector, EventLog events) {
        Stream.of(projector, projector.rebuilder(), projector).forEach(subscriber -> {
            long head = events.head();
            try {
                long after = subscriber.resumeAt(OptionalLong.empty(), head).orElse(head);
                if (after < head) {
                    subscriber.accept(new LogPage(after, head, head, events.outcomesBetween(after, head)));
                }
            } catch (Exception e) {
                throw new AssertionError(e);
            }
        });
    }

    private List<Document> gamesAfterAStart() {
        try (var home = new ReadModelHome(null, data, INSTALLATION, log);
                var projector = new LiveProjector(home, log, clock)) {
            step(projector, log);
            return new ReadSide(home.database(), log, INSTALLATION)
                    .shelf("typing-games")
                    .find()
                    .into(new ArrayList<>());
        }
    }

    private static ConditionFactory awaitText() {
        return await().atMost(Duration.ofSeconds(60)).ignoreException(NoSuchFileException.class);
    }

    private Optional<Checkpoint> read() {
        return new CheckpointFile(data).read(INSTALLATION, log.head());
    }

    private String text() throws IOException {
        try (var in = new InflaterInputStream(Files.newInputStream(file()))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private Path file() {
        return data.resolve(CheckpointFile.NAME);
    }
}
