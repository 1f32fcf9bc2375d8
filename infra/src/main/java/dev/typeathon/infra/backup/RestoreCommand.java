package dev.typeathon.infra.backup;

import dev.typeathon.infra.Failure;
import dev.typeathon.infra.cli.StoreOptions;
import dev.typeathon.infra.node.DataFolder;
import dev.typeathon.infra.store.Store;
import dev.typeathon.infra.store.StoreLocation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code typeathon restore}. */
@Command(name = "restore", description = "Load a backup into an empty store, of either kind.")
public final class RestoreCommand implements Runnable {
    @Spec
    @SuppressWarnings("NullAway.Init")
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The backup; - for standard input.")
    @SuppressWarnings("NullAway.Init")
    Path file;

    @Mixin
    StoreOptions store = new StoreOptions();

    @Override
    public void run() {
        try {
            Tally tally = file.toString().equals("-") ? fromStandardInput() : load(Restore.from(file, file.toString()));
            spec.commandLine().getOut().println("Restored %s.".formatted(tally));
        } catch (IOException e) {
            throw new Failure("Cannot read %s: %s. Nothing was restored.".formatted(file, FileTrouble.of(e)), e);
        } catch (SQLException e) {
            throw new Failure("The store cannot take the backup, and nothing was restored: " + e.getMessage(), e);
        }
    }

    /** A backup is read twice, which a pipe does not allow. */
    private Tally fromStandardInput() throws IOException, SQLException {
        Path copy = Files.createTempFile("typeathon-restore", null);
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            System.in.transferTo(out);
        }
        return load(Restore.from(copy, "The input"));
    }

    private Tally load(Restore restore) throws IOException, SQLException {
        StoreLocation location = store.location();
        try (DataFolder unused = location.databaseUrl() == null ? DataFolder.lock(location.data()) : null;
                Store target = Store.open(location)) {
            return restore.into(target);
        }
    }
}
