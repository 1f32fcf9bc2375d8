package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Anki's "Notes in Plain Text": lines such as {@code #tags column:3}, and then a note on each row. */
final class Anki {
    private static final Pattern HEADER = Pattern.compile(
            "(?im)^#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?|if matches): ?(\\w++|.?).*+");
    private static final Pattern ABOUT_HTML = Pattern.compile("(?i)(?<![./])\\b(html|tags?|css)\\b");
    private static final String BEFORE_HEADINGS = "(?im)^#columns:(?=.*\\bfront\\b)(?=.*\\bback\\b)";

    private Anki() {}

    static boolean recognises(Source source) {
        return source.text().stripLeading().startsWith("#")
                && source.opening(10).stream().anyMatch(HEADER.asPredicate());
    }

    /** Older exports have no such lines. Their markup gives them away, unless markup is what they ask about. */
    static boolean resembles(String cards) {
        return Html.SIGNS.matcher(cards).find() && !ABOUT_HTML.matcher(cards).find();
    }

    static void read(Source source, QuestionValidator validator) {
        var values = new HashMap<String, String>();
        Matcher header = HEADER.matcher(source.text().replaceFirst(BEFORE_HEADINGS, ""));
        header.results().forEach(line -> values.put(line.group(1).toLowerCase(Locale.ROOT), line.group(2)));
        Layout layout = source.layout();
        layout = layout.separator() == null ? layout.separatedBy(values.get("separator")) : layout;
        TabularData table = DelimitedText.table(header.replaceAll(""), TableSchema.QUESTIONS, layout);
        boolean html = !"false".equalsIgnoreCase(values.get("html"));
        values.keySet().removeIf(key -> !key.endsWith(" column"));
        var roles = new ArrayList<>(List.of(Column.QUESTION, Column.ANSWER));
        for (int place = 1; place <= roles.size(); place++) {
            if (values.containsValue(Integer.toString(place))) {
                roles.add(place - 1, Column.IGNORE);
            }
        }
        // With more fields than a front, a back and a remark, the first two are too often not the card.
        boolean cards = table.usual(Row::width) - values.size() <= 3;
        if (cards && layout.roles().isEmpty() && TableSchema.QUESTIONS.headerAmong(table.rows()) == null) {
            layout = new Layout(roles, Objects.requireNonNullElse(layout.headerLine(), 0));
        }
        new QuestionTable(validator, field -> text(field, html)).read(table, layout);
        validator.collector().format("Anki's plain text");
    }

    private static String text(String field, boolean html) {
        if (field.matches(".*(\\[sound:|\\{\\{c\\d+::).*")) {
            throw new Unusable(field, field.contains("[sound:") ? "a card with a sound" : "a cloze card");
        }
        return html ? Html.text(field) : field;
    }
}
