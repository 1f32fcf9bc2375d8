package dev.typeathon.infra.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.typeathon.events.players.PlayerEvent;
import dev.typeathon.infra.harness.Logs;
import dev.typeathon.infra.harness.Ports;
import dev.typeathon.infra.harness.TopicReader;
import java.io.RandomAccessFile;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.record.CompressionType;
import org.apache.kafka.common.record.FileRecords;
import org.apache.kafka.common.record.RecordBatch;
import org.apache.kafka.common.utils.Exit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class EmbeddedBrokerIT {
    private static final long DISK = 8 << 20;

    @TempDir
    Path folder;

    private Publishing publishing;
    private BrokerPlan plan;
    private EmbeddedBroker broker;

    @BeforeEach
    void openStore() {
        publishing = new Publishing(folder);
        plan = new BrokerPlan(folder.resolve("kafka"), "school", "127.0.0.1", Ports.free(), DISK);
        Logs.appendKeys(publishing.store, "t-first", 300);
    }

    @AfterEach
    void stop() {
        publishing.close();
        broker.close();
    }

    @Test
    void itWaitsForItsPortAndThenTakesTheLogCompressed() throws Exception {
        try (var other = new ServerSocket(plan.port(), 1, InetAddress.getLoopbackAddress())) {
            start();
            assertThat(publishing.awaitFault()).contains("127.0.0.1:" + other.getLocalPort(), "--kafka-port");
            assertThat(publishing.status().lag()).isEqualTo(300);
        }

        publishing.catchUp();

        assertTopicIsTheLog();
        try (FileRecords stored = FileRecords.open(segment().toFile(), false)) {
            assertThat(stored.batches())
                    .isNotEmpty()
                    .allMatch(RecordBatch::hasProducerId)
                    .allMatch(batch -> batch.compressionType() == CompressionType.GZIP);
        }
    }

    @Test
    void aRestartPublishesNothingAgainButDamageFillsANewTopic() throws Exception {
        start();
        publishing.catchUp();
        String topic = publishing.bookmark().extent().topicId();
        publishing.stop();
        broker.close();

        Logs.appendKeys(publishing.store, "t-second", 10);
        start();
        publishing.catchUp();
        assertThat(publishing.bookmark().extent().topicId()).isEqualTo(topic);
        assertTopicIsTheLog();

        for (Path damaged : List.of(segment(), plan.folder().resolve("meta.properties"))) {
            Bookmark before = publishing.bookmark();
            publishing.stop();
            broker.close();
            try (var file = new RandomAccessFile(damaged.toFile(), "rw")) {
                file.seek(file.length() / 4);
                file.write(new byte[(int) file.length() / 2]);
            }

            start();
            publishing.catchUpFrom(before);

            assertThat(publishing.bookmark().extent().topicId())
                    .isNotEqualTo(before.extent().topicId());
            assertTopicIsTheLog();
        }
    }

    @Test
    void aStoreWithABookmarkAndNoTokenGoesOnFromTheBookmark() {
        start();
        publishing.catchUp();
        publishing.stop();
        // As 0.1.0 and a restore leave it.
        publishing.store.write(sql -> sql.sql("DELETE FROM claims").update());
        long records = publishing.bookmark().extent().end(0);
        Logs.appendKeys(publishing.store, "t-second", 10);

        publishing.to(broker, ClientSettings.DEFAULTS);

        await().atMost(Publishing.PATIENCE)
                .until(() -> publishing.store.tokens().position("publisher").orElse(0) == 310);
        assertThat(publishing.bookmark().extent().end(0)).isBetween(records + 10, records + 299);
        assertTopicIsTheLog();
    }

    @Test
    void aTopicThatLostItsEndIsFilledAgain() throws Exception {
        start();
        publishing.catchUp();
        long synced = Files.size(segment());
        Logs.appendKeys(publishing.store, "t-lost", 10);
        publishing.catchUp();
        Bookmark before = publishing.bookmark();
        publishing.stop();
        broker.close();
        // What a power cut leaves: Kafka acknowledges before its disk has the records.
        try (var file = new RandomAccessFile(segment().toFile(), "rw")) {
            file.setLength(synced);
        }
        Files.delete(plan.folder().resolve(".kafka_cleanshutdown"));

        start();
        publishing.catchUpFrom(before);

        assertThat(publishing.bookmark().extent().topicId())
                .isEqualTo(before.extent().topicId());
        assertThat(Publishing.ids(TopicReader.distinct(new TopicReader(plan.address()).awaitDistinct(310))))
                .isEqualTo(publishing.idsInLog());
    }

    @Test
    void aFatalErrorEndsOnlyTheBrokerAndADeletedTopicIsFilledAgain() throws Exception {
        start();
        publishing.catchUp();
        Optional<String> first = broker.bootstrap();

        assertThatThrownBy(() -> Exit.halt(1, "All log directories have failed"))
                .hasMessage("All log directories have failed");
        await().atMost(Publishing.PATIENCE)
                .ignoreException(StreamUnavailable.class)
                .until(() ->
                        broker.bootstrap().isPresent() && !broker.bootstrap().equals(first));
        Logs.appendKeys(publishing.store, "t-after", 10);
        publishing.catchUp();
        assertTopicIsTheLog();

        Bookmark before = publishing.bookmark();
        try (Admin admin = Admin.create(ClientSettings.DEFAULTS.forAdmin(plan.address()))) {
            admin.deleteTopics(List.of(Topic.NAME)).all().get();
        }
        publishing.catchUpFrom(before);
        assertTopicIsTheLog();
    }

    @Test
    void itKeepsNoMoreThanItsShareOfTheDisk() {
        var random = new Random(1);
        Logs.append(
                publishing.store,
                "p-noise",
                Instant.now(),
                Stream.generate(() -> {
                            var noise = new byte[50_000];
                            random.nextBytes(noise);
                            return new PlayerEvent.Renamed(
                                    "p-noise", Base64.getEncoder().encodeToString(noise));
                        })
                        .limit(2 * DISK / 50_000)
                        .toList());
        start();
        publishing.catchUp();

        await().atMost(Publishing.PATIENCE).ignoreExceptions().until(() -> {
            try (Stream<Path> files = Files.list(segment().getParent())) {
                return files.filter(file -> file.toString().contains(".log"))
                                .mapToLong(file -> file.toFile().length())
                                .sum()
                        <= DISK;
            }
        });
        assertThat(Publishing.ids(new TopicReader(plan.address()).awaitDistinct(1)))
                .doesNotContain("t-first.0")
                .endsWith(publishing.idsInLog().get((int) publishing.store.log().head() - 1));
    }

    private void start() {
        broker = EmbeddedBroker.start(plan);
        publishing.to(broker, ClientSettings.DEFAULTS);
    }

    private Path segment() {
        return plan.folder().resolve(Topic.NAME + "-0").resolve("00000000000000000000.log");
    }

    /** On a stalled machine a batch can time out and be sent twice, so repeats alone fail nothing. */
    private void assertTopicIsTheLog() {
        List<String> log = publishing.idsInLog();
        assertThat(Publishing.ids(TopicReader.distinct(new TopicReader(plan.address()).awaitDistinct(log.size()))))
                .isEqualTo(log);
    }
}
