package dev.typeathon.ui.gradebook;

import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.SchoolClass;
import dev.typeathon.query.classes.Gradebook;
import dev.typeathon.query.classes.WeakKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A gradebook with its pupils' names, as one teacher or organiser may see it.
 *
 * @param lines in the order of the names
 */
record Sheet(SchoolClass group, List<Line> lines, List<WeakKey> weakestKeys) {
    /** @param fullName none if there is none, or it is not for this reader */
    record Line(String name, @Nullable String fullName, boolean suspended, Gradebook.Row row) {
        @Nullable
        Double firstWpm() {
            return row.trend() == null ? null : row.trend().first().shownWpm();
        }

        @Nullable
        Double latestWpm() {
            return row.trend() == null ? null : row.trend().latest().shownWpm();
        }

        @Nullable
        Double change() {
            return row.trend() == null ? null : row.trend().change().orElse(null);
        }
    }

    /** How many pupils have met its targets, in time or not. */
    long done(Assignment assignment) {
        return lines.stream()
                .filter(line -> line.row().markFor(assignment).status().done())
                .count();
    }
}
