package dev.typeathon.command.content.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Anki's "Notes in Plain Text": lines such as {@code #tags column:3}, and then a note on each row. */
final class Anki {
    private static final Pattern HEADER = Pattern.compile(
            "(?im)\\G#(separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?|if matches):(.*+)\\n++");

    private Anki() {}

    static boolean recognises(String text) {
        return HEADER.matcher(text).lookingAt();
    }

    /** Returns the name of the format. */
    static String read(String text, Layout layout, QuestionValidator validator) {
        var headers = new HashMap<String, String>();
        HEADER.matcher(text)
                .results()
                .forEach(header -> headers.put(
                        header.group(1).toLowerCase(Locale.ROOT),
                        header.group(2).replaceAll("(?<=\\w)[\\s,;]++$", "")));
        String notes = HEADER.matcher(text).replaceAll(header -> header.group().replaceAll(".+", ""));
        Layout stated = layout.separator() == null ? layout.separatedBy(headers.get("separator")) : layout;
        TabularData table = DelimitedText.table(notes, TableSchema.QUESTIONS, stated);
        if (layout.roles().isEmpty()
                && TableSchema.QUESTIONS.headerAmong(table.rows()).isEmpty()) {
            var roles = new ArrayList<>(List.of(Column.QUESTION, Column.ANSWER));
            headers.entrySet().stream()
                    .filter(header -> header.getKey().endsWith(" column")
                            && header.getValue().matches(" ?[1-9]"))
                    .map(header -> Integer.parseInt(header.getValue().strip()) - 1)
                    .sorted()
                    .forEach(index -> roles.add(Math.min(index, roles.size()), Column.IGNORE));
            stated = new Layout(roles, Objects.requireNonNullElse(layout.headerLine(), 0));
        }
        boolean html = headers.getOrDefault("html", "").strip().equalsIgnoreCase("true");
        QuestionTable.read(table, stated, validator, field -> {
            if (field.matches(".*(\\[sound:|\\{\\{c\\d+::).*")) {
                throw new Unusable(field, field.contains("[sound:") ? "a card with a sound" : "a cloze card");
            }
            return html ? Html.text(field) : field;
        });
        return "Anki's plain text";
    }
}
