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
record TableSchema(List<Column> columns, List<List<Column>> needs, List<Column> unheaded, Predicate<Row> mayBeTitle) {
    /** How far down the headings may be. */
    static final int OPENING_ROWS = 40;

    private static final int CARDS_IN_A_RUN = 2;

    List<Column> rolesOf(Row header) {
        List<Heading> headings =
                header.cells().stream().map(cell -> Heading.of(cell, columns)).toList();
        List<Column> roles =
                headings.stream().map(heading -> heading.roleAmong(headings)).toList();
        return Heading.answerIsFirstChoice(header.cells(), roles)
                ? roles.stream()
                        .map(role -> role == Column.CHOICE ? Column.WRONG : role)
                        .toList()
                : roles;
    }

    boolean isMetBy(List<Column> roles) {
        return needs.stream().noneMatch(need -> Collections.disjoint(need, roles));
    }

    Optional<Row> headerAmong(List<Row> rows) {
        for (int index = 0; index < Math.min(rows.size(), OPENING_ROWS); index++) {
            Row row = rows.get(index);
            if (isMetBy(rolesOf(row)) && !isAmongCards(rows, index)) {
                return Optional.of(row);
            }
            if (!mayBeTitle.test(row)) {
                break;
            }
        }
        return Optional.empty();
    }

    /** In a deck of opposites, "front" and "back" are one more card, and the cards above them are no title. */
    private boolean isAmongCards(List<Row> rows, int index) {
        if (unheaded.size() != 2
                || index < CARDS_IN_A_RUN
                || Heading.of(rows.get(index).cell(0), columns).vagueness() == 0) {
            return false;
        }
        List<Row> run = rows.subList(index - CARDS_IN_A_RUN, index + 1);
        return run.get(CARDS_IN_A_RUN).line() - run.get(0).line() == CARDS_IN_A_RUN
                && run.stream()
                        .allMatch(row -> row.filled() == 2 && !row.cell(0).endsWith(":"));
    }

    String describeNeeds() {
        return needs.stream().map(need -> '"' + need.get(0).label() + '"').collect(Collectors.joining(" and "));
    }
}
