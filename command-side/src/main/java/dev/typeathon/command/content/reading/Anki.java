package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Anki's "Notes in Plain Text": lines such as {@code #tags column:3}, and then a note on each row. */
final class Anki {
    private static final Pattern HEADER = Pattern.compile(
            "(?i)\\G(\\n*+)#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?|if matches): ?(\\w++|.?).*+");

    private Anki() {}

    static boolean recognises(Source source) {
        return HEADER.matcher(source.text()).lookingAt();
    }

    static void read(Source source, QuestionValidator validator) {
        var values = new HashMap<String, String>();
        Matcher header = HEADER.matcher(source.text());
        header.results().forEach(line -> values.put(line.group(2).toLowerCase(Locale.ROOT), line.group(3)));
        Layout layout = source.layout();
        layout = layout.separator() == null ? layout.separatedBy(values.get("separator")) : layout;
        TabularData table = DelimitedText.table(header.replaceAll("$1"), TableSchema.QUESTIONS, layout);
        if (layout.roles().isEmpty() && TableSchema.QUESTIONS.headerAmong(table.rows()) == null) {
            var roles = new ArrayList<>(List.of(Column.QUESTION, Column.ANSWER));
            for (int place = 1; place <= roles.size(); place++) {
                String number = Integer.toString(place);
                if (Stream.of("guid", "notetype", "deck", "tags")
                        .anyMatch(key -> number.equals(values.get(key + " column")))) {
                    roles.add(place - 1, Column.IGNORE);
                }
            }
            layout = new Layout(roles, Objects.requireNonNullElse(layout.headerLine(), 0));
        }
        boolean html = "true".equalsIgnoreCase(values.get("html"));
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
