package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Questions in rows: cards of two columns, a right answer beside wrong ones, or choices with a key.
 *
 * @param markup turns a cell into plain text
 */
record QuestionTable(QuestionValidator validator, UnaryOperator<String> markup) {
    /** The heading of Kahoot's key, whose cells are always the numbers of choices. */
    private static final String KAHOOT = "(?i)correct answer\\(s\\).*(choose at least one|only include answer).*";

    private static final String HELP = "(?i)(.*?\\((required|optional)\\b){2}.*";
    private static final Pattern HTML = Pattern.compile("\\w&nbsp;|[\\w?.]</(div|span|[pbiu]|su[pb])>|\\w<br ?/?>\\w");
    private static final Pattern TYPED = Pattern.compile("(?i)fill.?in.*|short.?answer|type.?answer");
    private static final Pattern UNPLAYABLE =
            Pattern.compile("(?i)check.?box(es)?|multi(ple)?.?(select|response|answer)s?"
                    + "|poll|survey|open.?ended|essay|draw|match(ing)?|(re)?order(ing)?|slide|word.?cloud");

    void read(TabularData table, Layout layout) {
        ItemCollector<Question> collector = validator.collector();
        var reader = new TableReader(table, TableSchema.QUESTIONS, collector);
        Row header = TableSchema.QUESTIONS.headerAmong(table.rows());
        Layout meant = layout;
        if (header != null && header.cells().stream().anyMatch(cell -> cell.matches(KAHOOT))) {
            collector.format("Kahoot's spreadsheet");
            List<Column> roles = TableSchema.QUESTIONS.rolesOf(header);
            Collections.replaceAll(roles, Column.ANSWER, Column.ANSWER_NUMBER);
            meant = layout.roles().isEmpty() ? new Layout(roles, header.line()) : layout;
        }
        List<Cells> body = reader.body(meant);
        for (Cells cells : body) {
            Row row = cells.row();
            if (cells.equals(body.get(0))
                    && cells.used().contains(Column.CHOICE)
                    && String.join(" ", row.cells()).matches(HELP)) {
                collector.leaveOut(row, "a template's help", false);
            } else {
                validator.add(row.line(), () -> question(cells, row.line()));
            }
        }
    }

    private RawQuestion question(Cells cells, int line) {
        String text = markup.apply(cells.first(Column.QUESTION));
        String type = cells.first(Column.TYPE);
        if (UNPLAYABLE.matcher(type).matches()) {
            throw new Unusable(text, "of the kind " + type);
        }
        if (cells.filled(Column.MEDIA).size() > 1) {
            throw new Refusal("A question can have one picture or one sound, and this has more.");
        }
        List<String> choices = plain(cells.all(Column.CHOICE));
        List<String> written = plain(cells.filled(Column.ANSWER, Column.ANSWER_TEXT));
        var wrong = new ArrayList<>(plain(cells.filled(Column.WRONG)));
        var right = new ArrayList<String>();
        if (cells.filled(Column.CHOICE).isEmpty()) {
            written.forEach(cell -> right.addAll(alternatives(cell, wrong, line)));
        } else if (TYPED.matcher(type).matches() && written.isEmpty()) {
            right.addAll(choices);
        } else {
            var key = new AnswerKey(choices);
            plain(cells.filled(Column.ANSWER)).forEach(cell -> right.addAll(key.eitherWay(cell)));
            plain(cells.filled(Column.ANSWER_TEXT)).forEach(cell -> right.addAll(key.byText(cell)));
            cells.filled(Column.ANSWER_NUMBER).forEach(cell -> right.addAll(key.byNumber(cell)));
            wrong.addAll(RawQuestion.others(choices, right));
            if (Set.copyOf(right).size() > 1 && !wrong.isEmpty()) {
                validator.collector().note(line, "%s has several right choices, and any one of them wins.", text);
            }
        }
        if (HTML.matcher(text + right).find()) {
            validator
                    .collector()
                    .note(line, "Its HTML stays as text. To have it read, begin the file with #html:true.");
        }
        return new RawQuestion(text, right, wrong, cells.first(Column.MEDIA));
    }

    private List<String> plain(List<String> cells) {
        return cells.stream().map(markup).toList();
    }

    /** A bar separates answers, unless it is part of one: as in {@code a || b}, or among choices with other operators. */
    private List<String> alternatives(String cell, List<String> wrong, int line) {
        List<String> parts = List.of(cell.split(" ?\\| ?", -1));
        if (parts.contains("")
                || cell.startsWith(Cells.VERBATIM)
                || StringUtils.containsAny(wrong.toString(), "|&^<>")) {
            return List.of(cell);
        }
        if (parts.size() > 1 && !wrong.isEmpty()) {
            validator.collector().note(line, "The right choice is %s, the first part of %s.", parts.get(0), cell);
        }
        return wrong.isEmpty() ? parts : parts.subList(0, 1);
    }
}
