package dev.typeathon.infra.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a store is: in PostgreSQL if there is a URL, and otherwise in a file of the data folder. */
public record StoreLocation(Path data, @Nullable String databaseUrl) {
    public Path file() {
        return data.resolve("events.db");
    }

    /** Without the URL, which may hold a password. */
    @Override
    public String toString() {
        return databaseUrl == null ? file().toString() : "PostgreSQL";
    }
}
