package dev.typeathon.command.content.reading;

import java.util.Collections;
import java.util.Comparator;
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
        return missing(roles).isEmpty();
    }

    /** The first column of each need that these roles do not meet. */
    List<Column> missing(List<Column> roles) {
        Stream<List<Column>> unmet = needs.stream().filter(need -> Collections.disjoint(need, roles));
        return unmet.map(need -> need.get(0)).toList();
    }

    /** The columns that meet the same need as this one; none if it is optional. */
    List<Column> needOf(Column role) {
        return needs.stream().filter(need -> need.contains(role)).findAny().orElse(List.of());
    }

    /** The first of the rows with the most known headings. */
    @Nullable
    Row headerAmong(List<Row> rows) {
        return rows.stream()
                .limit(OPENING_ROWS)
                .filter(row -> isMetBy(rolesOf(row)))
                .filter(row -> rows.subList(0, rows.indexOf(row)).stream().noneMatch(above -> isItem(above, row)))
                .max(Comparator.comparing(this::knownIn))
                .orElse(null);
    }

    /** A list may hold "word", a deck "front" and "back", and a roster the role "Student", with items above them. */
    private boolean isItem(Row above, Row row) {
        if (this == WORDS) {
            return !above.cell(0).matches(".* .*|.*:") && !row.text().matches("(?i).*(count|freq|rank).*");
        }
        int width = row.filled().size();
        boolean vague = this != ROSTER && Heading.of(row.cell(0), columns).vagueness() > 0;
        boolean alike = above.line() == row.line() - 1 && above.filled().size() == width;
        return alike && !above.cell(0).endsWith(":") && (width == 2 ? vague : width > 2 && knownIn(row) == 1);
    }

    private static List<Column> labelled(String labels) {
        return Stream.of(labels.split("[; ]+")).map(Column::labelled).toList();
    }
}
