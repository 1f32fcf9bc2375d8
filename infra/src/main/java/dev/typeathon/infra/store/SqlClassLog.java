package dev.typeathon.infra.store;

import dev.typeathon.command.classes.ClassLog;
import dev.typeathon.events.LoggedEvent;
import java.util.List;

/** The classes' index into the log. */
final class SqlClassLog implements ClassLog {
    /** The types are spelled exactly as in the index {@code class_changes}, or the database would not use it. */
    static final String CHANGES =
            "WHERE (type LIKE 'class.%' OR type = 'player.erased') AND position > ? ORDER BY position";

    private final SqlEventLog log;

    SqlClassLog(SqlEventLog log) {
        this.log = log;
    }

    @Override
    public List<LoggedEvent> changesAfter(long position) {
        return log.select(CHANGES, position);
    }
}
