package dev.typeathon.ui.status;

import org.jspecify.annotations.Nullable;

/**
 * How a reader of the log is doing.
 *
 * @param lag the positions between it and the end of the log; unknown while its store cannot be reached
 * @param fault what holds it up, if anything
 */
public record ReaderStatus(
        String name, @Nullable Long lag, @Nullable String fault) {}
