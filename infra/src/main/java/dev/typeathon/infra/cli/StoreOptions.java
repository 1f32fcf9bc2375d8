package dev.typeathon.infra.cli;

import dev.typeathon.infra.store.StoreLocation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a command finds the log. */
public final class StoreOptions {
    @Mixin
    DataOption data = new DataOption();

    @Option(names = "--database-url", paramLabel = "URL", description = "PostgreSQL, in place of SQLite.")
    @Nullable
    String databaseUrl;

    public StoreLocation location() {
        return new StoreLocation(data.folder(), databaseUrl);
    }
}
