package dev.typeathon.command.content.reading;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Word lists and bomb codes: plain text, a column of a table, or a JSON list. Each word is kept once. */
final class WordFiles {
    static final TableSchema SCHEMA = new TableSchema(
            List.of(Column.WORD),
            List.of(List.of(Column.WORD)),
            List.of(Column.WORD),
            row -> row.cell(0).contains(" ") || row.cell(0).endsWith(":"));

    private static final int LONGEST = 40;
    private static final Pattern WORD = Pattern.compile("[^ ,;\u3001\uff0c]+");
    private static final Pattern WITH_NUMBERS =
            Pattern.compile("(?:\\d++[.)]?[ ,;]++)?([^ ,;\\d]++)(?:[ ,;]++[\\d.]++)?");

    private final ItemCollector<String> collector = new ItemCollector<>();
    private final Set<String> seen = new HashSet<>();
    private final UnaryOperator<String> check;

    private WordFiles(UnaryOperator<String> check) {
        this.check = check;
    }

    static Reading<String> words(Source source, Layout layout) {
        var reader = new WordFiles(word -> Limits.checkLength(Text.quote(word), word, LONGEST));
        return reader.collector.reading(reader.take(source, layout), "words");
    }

    static Reading<String> codes(Source source, Layout layout) {
        var reader = new WordFiles(CodeRules::playable);
        Reading<String> reading = reader.collector.reading(reader.take(source, layout), "codes");
        CodeRules.mustHaveEveryLength(reading.items());
        return reading;
    }

    private String take(Source source, Layout layout) {
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(source.text(), Set.of("words", "codes"), collector, (item, line) -> {
                if (item.isObject() && !item.has("word") && !item.has("code")) {
                    collector.error(line, "This entry has no \"word\".");
                }
                add(line, JsonItems.text(item.isObject() ? item.path(item.has("word") ? "word" : "code") : item));
            });
            return "JSON";
        }
        // A list on one line may well hold "word" or "code", and has no rows for that to be the heading of.
        boolean oneLine = source.text().strip().lines().limit(2).count() == 1;
        if (source.isTable(SCHEMA, layout) && !(oneLine && layout.roles().isEmpty())) {
            TabularData table = source.table(SCHEMA);
            for (Cells cells : table.body(SCHEMA, layout, collector)) {
                String fault = cells.row().fault();
                if (fault == null) {
                    cells.filled(Column.WORD).forEach(cell -> add(cells.line(), cell));
                } else {
                    collector.error(cells.line(), fault);
                }
            }
            collector.noteUnusedColumns();
            return table.format();
        }
        PlainLines.each(source.text(), (line, number) -> {
            Matcher counted = WITH_NUMBERS.matcher(Text.tidy(line));
            add(number, counted.matches() ? counted.group(1) : line);
        });
        return "plain text";
    }

    private void add(int line, String text) {
        WORD.matcher(Text.tidy(text))
                .results()
                .map(word -> unquoted(word.group()))
                .filter(seen::add)
                .forEach(word -> collector.attempt(line, () -> check.apply(word)));
    }

    private static String unquoted(String word) {
        return word.length() > 2 && word.startsWith("\"") && word.endsWith("\"")
                ? word.substring(1, word.length() - 1)
                : word;
    }
}
