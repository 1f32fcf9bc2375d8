package dev.typeathon.command.content.reading;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each kind of table looks like. It must have a column from each of its needs. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
enum TableSchema {
    QUESTIONS("question; answer answer-text answer-number", "choice wrong media type"),
    QUOTES("quote", "source"),
    WORDS("word", ""),
    ROSTER("login email student-id full-name first-name last-name", "class");

    /** How far down the headings may be. */
    static final int OPENING_ROWS = 40;

    final List<List<Column>> needs;
    final List<Column> columns;

    TableSchema(String needed, String optional) {
        needs = Stream.of(needed.split("; ")).map(TableSchema::labelled).toList();
        columns = labelled(needed + " " + optional + " ignore");
    }

    List<Column> rolesOf(Row header) {
        return Heading.roles(header.cells(), columns);
    }

    int knownIn(@Nullable Row header) {
        return header == null ? 0 : header.width() - Collections.frequency(rolesOf(header), Column.IGNORE);
    }

    boolean isMetBy(List<Column> roles) {
        return needs.stream().noneMatch(need -> Collections.disjoint(need, roles));
    }

    /** The first of the rows with the most known headings. */
    @Nullable
    Row headerAmong(List<Row> rows) {
        Row best = null;
        for (int index = 0; index < Math.min(rows.size(), OPENING_ROWS); index++) {
            Row row = rows.get(index);
            if (isMetBy(rolesOf(row))
                    && knownIn(row) > knownIn(best)
                    && rows.stream().limit(index).noneMatch(above -> isItem(above, row))) {
                best = row;
            }
        }
        return best;
    }

    /** A list may hold "word", and a deck of opposites "front" and "back". What stands above those is no title. */
    private boolean isItem(Row above, Row row) {
        if (this == WORDS) {
            return !above.cell(0).matches(".* .*|.*:")
                    && !String.join(" ", row.cells()).matches("(?i).*(count|freq|rank).*");
        }
        boolean cards = above.line() == row.line() - 1
                && above.filled().size() == 2
                && row.filled().size() == 2;
        return this != ROSTER
                && cards
                && !above.cell(0).endsWith(":")
                && Heading.of(row.cell(0), columns).vagueness() > 0;
    }

    private static List<Column> labelled(String labels) {
        return Stream.of(labels.split("[; ]+")).map(Column::labelled).toList();
    }
}
