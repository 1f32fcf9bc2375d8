package dev.typeathon.infra.stream;

import dev.typeathon.events.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.record.FileRecords;
import org.apache.kafka.common.record.RecordBatch;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.springframework.util.FileSystemUtils;

/** The embedded broker's folder. Nothing in it is original, so the cure for any damage is to start afresh. */
final class BrokerFiles {
    private final Path folder;
    private final Uuid cluster;

    BrokerFiles(BrokerPlan plan) {
        this.folder = plan.folder().toAbsolutePath();
        // Kafka refuses a folder with another cluster's id, and so one that another store's events went into.
        var bits = ByteBuffer.wrap(Sha256.of(plan.installation()));
        this.cluster = new Uuid(bits.getLong() >>> 1, bits.getLong());
    }

    /** Formats a new folder, or checks an old one. It throws if the broker must not start on what is there. */
    void prepare() throws Exception {
        Files.createDirectories(folder);
        checkSegments();
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                .setClusterId(cluster.toString())
                .setNodeId(BrokerPlan.NODE)
                .setControllerListenerName(BrokerPlan.CONTROLLER)
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .setMetadataLogDirectory(folder.toString())
                .addDirectory(folder.toString())
                .setIgnoreFormatted(true)
                .run();
    }

    void discard() throws IOException {
        FileSystemUtils.deleteRecursively(folder);
    }

    /** After a clean stop Kafka trusts its segments, and would hand a damaged one to every consumer for ever. */
    private void checkSegments() throws IOException {
        try (Stream<Path> segments =
                Files.find(folder, 2, (path, attributes) -> path.toString().endsWith(".log"))) {
            for (Path segment : segments.toList()) {
                checkSegment(segment);
            }
        }
    }

    private static void checkSegment(Path segment) throws IOException {
        FileRecords records = FileRecords.open(segment.toFile(), false);
        try {
            long intact = 0;
            for (RecordBatch batch : records.batches()) {
                batch.ensureValid();
                intact += batch.sizeInBytes();
            }
            if (intact != Files.size(segment)) {
                throw new IOException(segment.getFileName() + " is cut short");
            }
        } finally {
            records.closeHandlers();
        }
    }
}
