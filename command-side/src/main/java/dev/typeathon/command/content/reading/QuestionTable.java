package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Media;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.List;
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
    private static final Pattern TYPED = Pattern.compile("(?i)fill.?in.*|short.?answer|type.?answer");
    private static final Pattern UNPLAYABLE =
            Pattern.compile("(?i)check.?box(es)?|multi(ple)?.?(select|response|answer)s?"
                    + "|poll|survey|open.?ended|essay|draw|match(ing)?|(re)?order(ing)?|slide|word.?cloud");

    void read(TabularData table, Layout layout) {
        ItemCollector<Question> collector = validator.collector();
        List<Cells> body = new TableReader(table, TableSchema.QUESTIONS, collector).body(layout);
        Row header = TableSchema.QUESTIONS.headerAmong(table.rows());
        boolean kahoot = header != null && header.cells().stream().anyMatch(cell -> cell.matches(KAHOOT));
        if (kahoot) {
            collector.format("Kahoot's spreadsheet");
        }
        boolean fromZero = body.stream().anyMatch(QuestionTable::namesChoiceZero);
        for (Cells cells : body) {
            Row row = cells.row();
            boolean mayBeHelp =
                    row.line() == body.get(0).row().line() && cells.used().contains(Column.CHOICE);
            if (mayBeHelp && String.join(" ", row.cells()).matches(HELP)) {
                collector.leaveOut(row, "a template's help", false);
            } else if (fromZero) {
                collector.error(row.line(), "A right answer is 0, so all seem to count from 0. Count them from 1.");
            } else {
                validator.add(row.line(), () -> question(cells, row.line(), kahoot));
            }
        }
    }

    private static boolean namesChoiceZero(Cells cells) {
        String key = cells.row().fault().isEmpty() ? cells.first(Column.ANSWER, Column.ANSWER_NUMBER) : "";
        List<String> choices = key.equals("0") ? cells.filled(Column.CHOICE) : List.of();
        return !choices.isEmpty() && !choices.contains(key);
    }

    private Question question(Cells cells, int line, boolean numbered) {
        String text = markup.apply(cells.first(Column.QUESTION));
        String type = cells.first(Column.TYPE);
        String media = cells.first(Column.MEDIA);
        boolean onTheWeb = media.startsWith("http:") || media.startsWith("https:");
        if (onTheWeb || UNPLAYABLE.matcher(type).matches()) {
            throw new Unusable(text, onTheWeb ? "a question with media on the web" : "of the kind " + type);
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
        } else if (choices.size() == 1 && wrong.isEmpty()) {
            throw Text.refusal("%s has its choices in one cell. Give each a column of its own.", text);
        } else {
            var key = new AnswerKey(choices);
            plain(cells.filled(Column.ANSWER))
                    .forEach(cell -> right.addAll(numbered ? key.byNumber(cell) : key.eitherWay(cell)));
            plain(cells.filled(Column.ANSWER_TEXT)).forEach(cell -> right.addAll(key.byText(cell)));
            cells.filled(Column.ANSWER_NUMBER).forEach(cell -> right.addAll(key.byNumber(cell)));
            wrong.addAll(key.others(right));
        }
        if (StringUtils.containsAny(text + right, "<&:")
                && Html.SIGNS.matcher(text + right).find()) {
            validator.collector().note(line, "Its HTML stays as text, unless the file begins with #html:true.");
        }
        Media shown = media.isEmpty() ? null : validator.attachments().named(media);
        return new Question(text, right, wrong, shown);
    }

    private List<String> plain(List<String> cells) {
        return cells.stream().map(markup).toList();
    }

    /** A bar separates answers, unless it is part of one: {@code a || b}, {@code P(A|B)}, {@code 2|x|+1}. */
    private List<String> alternatives(String cell, List<String> wrong, int line) {
        if (!cell.contains("|") || cell.startsWith(Cells.VERBATIM)) {
            return List.of(cell);
        }
        List<String> parts = List.of(cell.split(" ?\\| ?", -1));
        boolean inside = parts.contains("")
                || cell.matches("[^(|]*+\\([^)|]*+\\|.*|.*(\\| ?[+*/=^] ?\\w|\\w ?[+*/=^-] ?\\|\\w+\\|).*");
        if (inside || StringUtils.containsAny(wrong.toString(), "|&^<>")) {
            return List.of(cell);
        }
        if (!wrong.isEmpty()) {
            validator.collector().note(line, "The right choice is %s, the first part of %s.", parts.get(0), cell);
        }
        return wrong.isEmpty() ? parts : parts.subList(0, 1);
    }
}
