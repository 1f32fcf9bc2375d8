package dev.typeathon.infra.node;

import dev.typeathon.infra.Failure;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The folder of one node, locked while it runs. */
public final class DataFolder implements AutoCloseable {
    private final FileChannel lock;

    private DataFolder(FileChannel lock) {
        this.lock = lock;
    }

    public static DataFolder lock(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
                OwnerOnly.restrict(folder);
            }
            var channel = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw new Failure(
                        "Another server is using %s: stop it, or choose another folder with --data.".formatted(folder));
            }
            return new DataFolder(channel);
        } catch (IOException e) {
            throw new Failure("Cannot write in %s: choose another folder with --data.".formatted(folder), e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
