package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Questions in rows: cards of two columns, a right answer beside wrong ones, or choices with a key. */
final class QuestionTable {
    static final TableSchema SCHEMA = new TableSchema(
            List.of(
                    Column.QUESTION,
                    Column.ANSWER,
                    Column.ANSWER_TEXT,
                    Column.ANSWER_NUMBER,
                    Column.CHOICE,
                    Column.WRONG,
                    Column.MEDIA),
            List.of(List.of(Column.QUESTION), List.of(Column.ANSWER, Column.ANSWER_TEXT, Column.ANSWER_NUMBER)),
            List.of(Column.QUESTION, Column.ANSWER),
            row -> true);

    /** The heading of Kahoot's key, whose cells are always the numbers of choices. */
    private static final Pattern KAHOOT = Pattern.compile(
            "correct answer\\(s\\).*(choose at least one|only include answer).*", Pattern.CASE_INSENSITIVE);

    private static final Pattern POINT_ZERO = Pattern.compile("-?\\d+[.,]0");
    private static final Pattern FRACTION = Pattern.compile("-?\\d+[.,]\\d+");

    private QuestionTable() {}

    /** Returns the name of the format. */
    static String read(TabularData table, Layout layout, QuestionValidator validator) {
        Optional<Row> kahoot = SCHEMA.headerAmong(table.rows())
                .filter(header -> header.cells().stream().anyMatch(KAHOOT.asMatchPredicate()));
        Layout meant = kahoot.filter(header -> layout.roles().isEmpty())
                .map(QuestionTable::keyedByNumber)
                .orElse(layout);
        for (Cells cells : table.body(SCHEMA, meant, validator.collector())) {
            validator.add(cells.line(), () -> withoutPointZero(question(cells)));
        }
        validator.collector().noteUnusedColumns();
        return kahoot.isPresent() ? "Kahoot's spreadsheet" : table.format();
    }

    private static Layout keyedByNumber(Row header) {
        return new Layout(
                SCHEMA.rolesOf(header).stream()
                        .map(role -> role == Column.ANSWER ? Column.ANSWER_NUMBER : role)
                        .toList(),
                header.line());
    }

    private static RawQuestion question(Cells cells) {
        String text = cells.first(Column.QUESTION);
        List<String> wrong = new ArrayList<>(cells.filled(Column.WRONG));
        List<String> answers;
        if (cells.filled(Column.CHOICE).isEmpty()) {
            List<String> written = cells.filled(Column.ANSWER, Column.ANSWER_TEXT);
            answers = wrong.isEmpty()
                    ? written.stream().flatMap(QuestionTable::alternatives).toList()
                    : written;
        } else {
            answers = rightChoices(cells);
            cells.filled(Column.CHOICE).stream()
                    .filter(choice -> !answers.contains(choice))
                    .forEach(wrong::add);
        }
        if (cells.filled(Column.MEDIA).size() > 1) {
            throw new Refusal("A question can have one picture or one sound, and this has more.");
        }
        return new RawQuestion(text, answers, wrong, cells.first(Column.MEDIA));
    }

    private static List<String> rightChoices(Cells cells) {
        var key = new AnswerKey(cells.all(Column.CHOICE));
        return Stream.of(
                        cells.filled(Column.ANSWER).stream().map(key::eitherWay),
                        cells.filled(Column.ANSWER_TEXT).stream().map(key::byText),
                        cells.filled(Column.ANSWER_NUMBER).stream().map(key::byNumber))
                .flatMap(named -> named)
                .flatMap(List::stream)
                .toList();
    }

    /** A bar separates answers, unless it is part of one, as in {@code a || b}. */
    private static Stream<String> alternatives(String cell) {
        List<String> parts = List.of(cell.split("\\|", -1));
        return parts.stream().anyMatch(String::isBlank)
                ? Stream.of(cell)
                : parts.stream().map(String::strip);
    }

    /** Spreadsheets save 2 as 2.0. Beside 2 or 2.5, though, the point was meant. */
    private static RawQuestion withoutPointZero(RawQuestion question) {
        List<String> all = Stream.concat(question.answers().stream(), question.wrong().stream())
                .toList();
        boolean meant = all.stream()
                .anyMatch(answer -> POINT_ZERO.matcher(answer).matches()
                        ? all.contains(whole(answer))
                        : FRACTION.matcher(answer).matches());
        return meant
                ? question
                : new RawQuestion(
                        question.text(),
                        question.answers().stream().map(QuestionTable::whole).toList(),
                        question.wrong().stream().map(QuestionTable::whole).toList(),
                        question.media());
    }

    static String whole(String answer) {
        return POINT_ZERO.matcher(answer).matches() ? answer.substring(0, answer.length() - 2) : answer;
    }
}
