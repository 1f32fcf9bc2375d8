package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Questions in rows: cards of two columns, a right answer beside wrong ones, or choices with a key.
 *
 * @param markup turns a cell into plain text
 */
record QuestionTable(ItemCollector<Question> collector, UnaryOperator<String> markup) {
    /** The heading of Kahoot's key, whose cells are always the numbers of choices. */
    private static final Pattern KAHOOT =
            Pattern.compile("(?i)correct answer\\(s\\).*(choose at least one|only include answer).*");

    private static final Pattern HELP = Pattern.compile("(?i)\\((required|optional)\\b");
    private static final Pattern HTML =
            Pattern.compile("\\w&nbsp;|[\\w?.]</(div|span|p|b|i|u|sup|sub)>|\\w<br ?/?>\\w");
    private static final Pattern TYPED = Pattern.compile("(?i)fill.?in.*|short.?answer|type.?answer");
    private static final Pattern UNPLAYABLE = Pattern.compile(
            "(?i)check.?box(es)?|multi(ple)?.?(select|response|answer)s?|poll|survey|open.?ended|essay|draw|match(ing)?|(re)?order(ing)?|slide|word.?cloud");

    /** Returns the name of the format. */
    static String read(TabularData table, Layout layout, QuestionValidator validator, UnaryOperator<String> markup) {
        TableSchema schema = TableSchema.QUESTIONS;
        Optional<Row> kahoot = schema.headerAmong(table.rows())
                .filter(header -> header.cells().stream().anyMatch(KAHOOT.asMatchPredicate()));
        Layout meant = kahoot.filter(header -> layout.roles().isEmpty())
                .map(header -> new Layout(
                        schema.rolesOf(header).stream()
                                .map(role -> role == Column.ANSWER ? Column.ANSWER_NUMBER : role)
                                .toList(),
                        header.line()))
                .orElse(layout);
        var reader = new QuestionTable(validator.collector(), markup);
        List<Cells> body = table.body(schema, meant, reader.collector);
        for (Cells cells : body) {
            if (cells.line() == body.get(0).line()
                    && cells.roles().contains(Column.CHOICE)
                    && cells.row().cells().stream().filter(HELP.asPredicate()).count() > 1) {
                reader.collector.leaveOut(cells.row(), "a template's help", false);
            } else {
                validator.add(cells.line(), () -> reader.question(cells));
            }
        }
        reader.collector.noteUnusedColumns();
        return kahoot.isPresent() ? "Kahoot's spreadsheet" : table.format();
    }

    private RawQuestion question(Cells cells) {
        String text = markup.apply(cells.first(Column.QUESTION));
        String type = cells.first(Column.TYPE);
        if (UNPLAYABLE.matcher(type).matches()) {
            throw new Unusable(text, "of the kind " + type);
        }
        if (cells.filled(Column.MEDIA).size() > 1) {
            throw new Refusal("A question can have one picture or one sound, and this has more.");
        }
        List<String> choices = plain(cells.filled(Column.CHOICE));
        List<String> written = plain(cells.filled(Column.ANSWER, Column.ANSWER_TEXT));
        var wrong = new ArrayList<>(plain(cells.filled(Column.WRONG)));
        List<String> answers;
        if (choices.isEmpty()) {
            answers = written.stream()
                    .flatMap(cell -> alternatives(cell, wrong, cells.line()))
                    .toList();
        } else if (TYPED.matcher(type).matches() && written.isEmpty()) {
            answers = choices;
        } else {
            answers = rightChoices(cells);
            choices.stream().filter(choice -> !answers.contains(choice)).forEach(wrong::add);
            if (answers.size() > 1 && !wrong.isEmpty()) {
                collector.note(
                        cells.line(),
                        "%s has several right choices, and any one of them wins.".formatted(Text.quote(text)));
            }
        }
        if (Stream.concat(Stream.of(text), answers.stream()).anyMatch(HTML.asPredicate())) {
            collector.note(
                    cells.line(),
                    "Its HTML is kept as text. To have it read, begin a text file with the line #html:true.");
        }
        return new RawQuestion(text, answers, wrong, cells.first(Column.MEDIA));
    }

    private List<String> plain(List<String> cells) {
        return cells.stream().map(markup).toList();
    }

    private List<String> rightChoices(Cells cells) {
        var key = new AnswerKey(plain(cells.all(Column.CHOICE)));
        return Stream.of(
                        plain(cells.filled(Column.ANSWER)).stream().map(key::eitherWay),
                        plain(cells.filled(Column.ANSWER_TEXT)).stream().map(key::byText),
                        cells.filled(Column.ANSWER_NUMBER).stream().map(key::byNumber))
                .flatMap(named -> named)
                .flatMap(List::stream)
                .toList();
    }

    /** A bar separates answers, unless it is part of one: as in {@code a || b}, or among choices with other operators. */
    private Stream<String> alternatives(String cell, List<String> wrong, int line) {
        List<String> parts = Stream.of(cell.split("\\|", -1)).map(String::strip).toList();
        if (parts.size() == 1
                || parts.contains("")
                || cell.startsWith(Cells.VERBATIM)
                || wrong.stream().anyMatch(choice -> choice.matches(".*[|&^<>].*"))) {
            return Stream.of(cell);
        }
        if (wrong.isEmpty()) {
            return parts.stream();
        }
        collector.note(
                line,
                "The right choice is shown as %s, the first part of %s."
                        .formatted(Text.quote(parts.get(0)), Text.quote(cell)));
        return Stream.of(parts.get(0));
    }
}
