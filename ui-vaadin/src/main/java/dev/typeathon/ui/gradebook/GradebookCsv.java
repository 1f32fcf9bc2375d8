package dev.typeathon.ui.gradebook;

import dev.typeathon.events.LocalDays;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.query.classes.Mark;
import dev.typeathon.query.classes.Result;
import dev.typeathon.query.export.Csv;
import dev.typeathon.ui.api.Decimals;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A gradebook for a spreadsheet, with the figures as its page shows them. */
final class GradebookCsv {
    private static final List<String> ABOUT_A_PUPIL = List.of(
            "name", "full name", "suspended", "minutes this week", "last active", "first wpm", "latest wpm", "trend");

    private GradebookCsv() {}

    static void write(Sheet sheet, OutputStream out) throws IOException {
        Csv csv = Csv.forSpreadsheets(out);
        List<Assignment> assignments = sheet.group().assignments();
        var headings = new ArrayList<>(ABOUT_A_PUPIL);
        assignments.forEach(set -> headings.addAll(List.of(set.name(), set.name() + " wpm", set.name() + " accuracy")));
        csv.row(headings);
        for (Sheet.Line line : sheet.lines()) {
            csv.row(cells(line, assignments));
        }
        csv.flush();
    }

    private static List<@Nullable Object> cells(Sheet.Line line, List<Assignment> assignments) {
        Instant lastActive = line.row().lastActive();
        var cells = new ArrayList<@Nullable Object>();
        cells.add(line.name());
        cells.add(line.fullName());
        cells.add(line.suspended());
        cells.add(Decimals.two(line.row().minutes()));
        cells.add(lastActive == null ? null : LocalDays.dayOf(lastActive));
        cells.add(line.firstWpm());
        cells.add(line.latestWpm());
        cells.add(line.change());
        for (Assignment assignment : assignments) {
            Mark mark = line.row().markFor(assignment);
            Result best = mark.best();
            cells.add(mark.status().label());
            cells.add(best == null ? null : best.shownWpm());
            cells.add(best == null ? null : best.shownAccuracy());
        }
        return cells;
    }
}
