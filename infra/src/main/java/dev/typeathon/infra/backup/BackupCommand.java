package dev.typeathon.infra.backup;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.StoreOptions;
import dev.typeathon.infra.node.OwnerOnly;
import dev.typeathon.infra.store.Store;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code typeathon backup}. */
@Command(
        name = "backup",
        description = "Write all that cannot be rebuilt to one file. It is safe beside a running server.")
public final class BackupCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The backup; - for standard output.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Mixin
    StoreOptions store = new StoreOptions();

    @Override
    public void run() {
        try (Store source = Store.existing(store.location())) {
            if (file.toString().equals("-")) {
                Tally tally = Backup.write(source, new FileOutputStream(FileDescriptor.out), Instant.now());
                spec.commandLine().getErr().println("Backed up %s.".formatted(tally));
            } else {
                spec.commandLine().getOut().println("Backed up %s to %s.".formatted(toFile(source), file));
            }
        } catch (IOException e) {
            throw new Failure("Cannot write the backup %s: %s.".formatted(file, FileTrouble.of(e)), e);
        } catch (SQLException e) {
            throw new Failure("Cannot read the store: " + e.getMessage(), e);
        }
    }

    /** An earlier backup stays until the new one is whole and on disk. */
    private Tally toFile(Store source) throws IOException, SQLException {
        if (Files.exists(file) && !mayBeReplaced()) {
            throw new Failure("%s is not a backup, so it is left as it is. Name another file.".formatted(file));
        }
        Path part = Files.createTempFile(file.toAbsolutePath().getParent(), file.getFileName() + ".", ".part");
        part.toFile().deleteOnExit();
        try {
            OwnerOnly.restrict(part);
            Tally tally;
            try (var out = new FileOutputStream(part.toFile())) {
                tally = Backup.write(source, out, Instant.now());
                out.getFD().sync();
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            return tally;
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private boolean mayBeReplaced() throws IOException {
        return Files.isRegularFile(file)
                && (Files.size(file) == 0 || BackupFormat.headerOf(file).isPresent());
    }
}
