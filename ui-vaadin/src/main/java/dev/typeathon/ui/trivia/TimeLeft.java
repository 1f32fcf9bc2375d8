package dev.typeathon.ui.trivia;

import dev.typeathon.command.trivia.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The milliseconds until a table's deadline, which a page is told so that the browser's clock need not be right. */
final class TimeLeft {
    static final String HEADER = "Time-Left";

    private TimeLeft() {}

    /** Rounded up, since a page that calls time too early is refused. */
    static @Nullable Long of(Table table, Clock clock) {
        Instant deadline = table.deadline();
        return deadline == null
                ? null
                : Math.max(Duration.between(clock.instant(), deadline).toMillis() + 1, 0);
    }
}
