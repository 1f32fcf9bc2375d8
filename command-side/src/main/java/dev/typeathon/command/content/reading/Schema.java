package dev.typeathon.command.content.reading;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What one kind of table looks like.
 *
 * @param columns those that it may have
 * @param needs a table must have a column from each of these
 * @param unheaded the columns of a narrow table that has no headings
 * @param mayBeTitle whether a row can stand above the headings, or shows that the items have begun
 */
record Schema(List<Column> columns, List<List<Column>> needs, List<Column> unheaded, Predicate<Row> mayBeTitle) {
    /** How far down the headings may be. */
    static final int OPENING_ROWS = 40;

    List<Column> rolesOf(Row header) {
        List<Heading> headings =
                header.cells().stream().map(cell -> Heading.of(cell, columns)).toList();
        return headings.stream().map(heading -> heading.roleAmong(headings)).toList();
    }

    boolean isMetBy(List<Column> roles) {
        return needs.stream().noneMatch(need -> Collections.disjoint(need, roles));
    }

    Optional<Row> headerAmong(List<Row> rows) {
        for (Row row : rows.subList(0, Math.min(rows.size(), OPENING_ROWS))) {
            if (isMetBy(rolesOf(row))) {
                return Optional.of(row);
            }
            if (!mayBeTitle.test(row)) {
                break;
            }
        }
        return Optional.empty();
    }

    String describeNeeds() {
        return needs.stream().map(need -> '"' + need.get(0).label() + '"').collect(Collectors.joining(" and "));
    }
}
