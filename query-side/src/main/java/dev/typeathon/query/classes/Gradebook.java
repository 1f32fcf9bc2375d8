package dev.typeathon.query.classes;

import dev.typeathon.events.classes.Assignment;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A class's marks and activity. It names pupils by id.
 *
 * @param rows one for every pupil, in no order
 */
public record Gradebook(List<Row> rows, List<WeakKey> weakestKeys) {
    /**
     * @param minutes of typing in this week
     * @param marks one for every assignment, by its id
     */
    public record Row(
            String pupil,
            double minutes,
            @Nullable Instant lastActive,
            @Nullable Trend trend,
            Map<String, Mark> marks) {
        public Mark markFor(Assignment assignment) {
            return marks.getOrDefault(assignment.id(), Mark.NOT_STARTED);
        }
    }
}
