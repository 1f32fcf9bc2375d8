package dev.typeathon.command.content.reading;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each kind of table looks like. */
enum TableSchema {
    QUESTIONS(
            List.of(List.of(Column.QUESTION), List.of(Column.ANSWER, Column.ANSWER_TEXT, Column.ANSWER_NUMBER)),
            Column.CHOICE,
            Column.WRONG,
            Column.MEDIA,
            Column.TYPE),
    QUOTES(List.of(List.of(Column.QUOTE)), Column.SOURCE),
    WORDS(List.of(List.of(Column.WORD))),
    ROSTER(
            List.of(List.of(
                    Column.LOGIN,
                    Column.EMAIL,
                    Column.STUDENT_ID,
                    Column.FULL_NAME,
                    Column.FIRST_NAME,
                    Column.LAST_NAME)),
            Column.CLASS);

    /** How far down the headings may be. */
    static final int OPENING_ROWS = 40;

    /** A table must have a column from each of these. */
    @SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
    final List<List<Column>> needs;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<Column> columns;

    TableSchema(List<List<Column>> needs, Column... optional) {
        this.needs = needs;
        columns = Stream.of(needs.stream().flatMap(List::stream), Stream.of(optional), Stream.of(Column.IGNORE))
                .flatMap(each -> each)
                .toList();
    }

    List<Column> rolesOf(Row header) {
        return Heading.roles(header.cells(), columns);
    }

    long knownIn(Row header) {
        return rolesOf(header).stream().filter(role -> role != Column.IGNORE).count();
    }

    boolean isMetBy(List<Column> roles) {
        return needs.stream().noneMatch(need -> Collections.disjoint(need, roles));
    }

    /** The first of the rows with the most known headings. */
    Optional<Row> headerAmong(List<Row> rows) {
        return IntStream.range(0, Math.min(rows.size(), OPENING_ROWS))
                .filter(index ->
                        isMetBy(rolesOf(rows.get(index))) && !isAmongItems(rows.subList(0, index), rows.get(index)))
                .mapToObj(rows::get)
                .max(Comparator.comparingLong(this::knownIn).thenComparing(row -> -row.line()));
    }

    /** A list may hold "word", and a deck of opposites "front" and "back". What stands above those is no title. */
    private boolean isAmongItems(List<Row> above, Row row) {
        if (this == WORDS) {
            return above.stream().anyMatch(title -> title.cell(0).matches("[^ ]*[^ :]|"));
        }
        return this != ROSTER
                && row.filled().size() == 2
                && Heading.of(row.cell(0), columns).vagueness() > 0
                && above.stream()
                        .anyMatch(card -> card.line() == row.line() - 1
                                && card.filled().size() == 2
                                && !card.cell(0).endsWith(":"));
    }
}
