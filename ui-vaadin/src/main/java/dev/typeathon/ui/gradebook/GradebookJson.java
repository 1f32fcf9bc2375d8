package dev.typeathon.ui.gradebook;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.events.classes.Targets;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Result;
import dev.typeathon.query.classes.Status;
import dev.typeathon.query.classes.WeakKey;
import dev.typeathon.ui.api.Decimals;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A gradebook as the API gives it. */
record GradebookJson(List<Column> assignments, List<Row> rows, List<WeakKey> weakestKeys) {
    record Column(String id, String name, @JsonUnwrapped Targets targets, long done) {}

    /** @param trend the latest WPM less the first */
    record Row(
            String name,
            @Nullable String fullName,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean suspended,
            double minutes,
            @Nullable Instant lastActive,
            @Nullable Double firstWpm,
            @Nullable Double latestWpm,
            @Nullable Double trend,
            List<Cell> assignments) {
        static Row of(Sheet.Line line, List<Assignment> assignments) {
            return new Row(
                    line.name(),
                    line.fullName(),
                    line.suspended(),
                    Decimals.two(line.row().minutes()),
                    line.row().lastActive(),
                    line.firstWpm(),
                    line.latestWpm(),
                    line.change(),
                    assignments.stream()
                            .map(assignment ->
                                    Cell.of(assignment.id(), line.row().markFor(assignment)))
                            .toList());
        }
    }

    /**
     * @param game the best attempt, whose figures these are
     * @param inReview an attempt that awaits review
     */
    record Cell(
            String id,
            Status status,
            @Nullable Double wpm,
            @Nullable Double accuracy,
            @Nullable String game,
            int attempts,
            @Nullable String inReview) {
        static Cell of(String assignment, Mark mark) {
            Result best = mark.best();
            return new Cell(
                    assignment,
                    mark.status(),
                    best == null ? null : best.wpm(),
                    best == null ? null : best.accuracy(),
                    best == null ? null : best.game(),
                    mark.attempts(),
                    mark.inReview());
        }
    }

    static GradebookJson of(Sheet sheet) {
        List<Assignment> assignments = sheet.group().assignments();
        return new GradebookJson(
                assignments.stream()
                        .map(set -> new Column(set.id(), set.name(), set.targets(), sheet.done(set)))
                        .toList(),
                sheet.lines().stream().map(line -> Row.of(line, assignments)).toList(),
                sheet.weakestKeys().stream()
                        .map(key ->
                                new WeakKey(key.key(), Decimals.two(key.missedPercent()), Decimals.two(key.millis())))
                        .toList());
    }
}
