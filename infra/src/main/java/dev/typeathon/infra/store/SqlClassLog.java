package dev.typeathon.infra.store;

import dev.typeathon.command.classes.ClassLog;
import dev.typeathon.events.LoggedEvent;
import java.util.List;

/** The classes' index into the log. */
final class SqlClassLog implements ClassLog {
    /** Spelled exactly as in the index {@code class_changes}, or the database would not use it. */
    private static final String CHANGES = "(type LIKE 'class.%' OR type = 'player.erased')";

    private final SqlEventLog log;

    SqlClassLog(SqlEventLog log) {
        this.log = log;
    }

    @Override
    public List<LoggedEvent> changesAfter(long position) {
        return log.select("WHERE " + CHANGES + " AND position > ? ORDER BY position", position);
    }
}
