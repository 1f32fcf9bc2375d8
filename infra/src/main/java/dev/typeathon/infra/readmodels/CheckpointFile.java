package dev.typeathon.infra.readmodels;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A checkpoint on disk: a zlib stream, whose checksum shows any damage. */
final class CheckpointFile {
    static final String NAME = "read-models.checkpoint";

    private static final Logger LOG = LoggerFactory.getLogger(CheckpointFile.class);
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private final Path draft;

    CheckpointFile(Path data) {
        file = data.resolve(NAME);
        draft = data.resolve(NAME + ".new");
    }

    /** Empty if there is none that fits this log. One that does not fit is deleted. */
    Optional<Checkpoint> read(String installation, long head) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (var in = new BufferedInputStream(
                new InflaterInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER)), BUFFER)) {
            Checkpoint checkpoint = Checkpoint.readFrom(new DataInputStream(in));
            if (!installation.equals(checkpoint.installation())) {
                return dropped("from another installation");
            }
            if (checkpoint.position() <= head) {
                return Optional.of(checkpoint);
            }
        } catch (IOException e) {
            return dropped("damaged, or from another release");
        }
        return dropped("ahead of the log");
    }

    /** A failure costs only a slower start, so it is reported and not thrown. */
    void write(Checkpoint checkpoint) {
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            try (var out = new BufferedOutputStream(
                    new DeflaterOutputStream(Files.newOutputStream(draft), deflater, BUFFER), BUFFER)) {
                checkpoint.writeTo(new DataOutputStream(out));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.warn("The read models' checkpoint could not be written: {}", e.toString());
            delete(draft);
        } finally {
            deflater.end();
        }
    }

    void delete() {
        delete(file);
        delete(draft);
    }

    private Optional<Checkpoint> dropped(String why) {
        LOG.warn("The read models' checkpoint is {}, so they are built again from the log.", why);
        delete();
        return Optional.empty();
    }

    private static void delete(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            LOG.warn("{} could not be deleted: {}", path, e.toString());
        }
    }
}
