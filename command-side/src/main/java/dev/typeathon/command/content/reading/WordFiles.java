package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Word lists and bomb codes: plain text, a Hunspell dictionary, a table's column, or JSON. Each word is kept once. */
final class WordFiles {
    private static final Pattern NUMBERED =
            Pattern.compile("(?:(?:\\d++[.)]?|[-*•])[ ,;]++)?(.{1,200}?)((?:[ ,;]++\\d[\\d.]*+%?){1,9})?");
    private static final Pattern HUNSPELL = Pattern.compile("\\d++\\h*+\\n(?s:.{0,100000}?)\\p{L}/\\w");

    private final ItemCollector<String> collector;
    private final Set<String> seen = new HashSet<>();
    private final UnaryOperator<String> check;
    private boolean counted;

    private WordFiles(Layout layout, UnaryOperator<String> check) {
        this.collector = new ItemCollector<>(layout);
        this.check = check;
    }

    static Reading<String> words(Source source, Layout layout) {
        var reader = new WordFiles(layout, Items::word);
        return reader.collector.reading(reader.take(source, layout), "words");
    }

    static Reading<String> codes(Source source, Layout layout) {
        var reader = new WordFiles(layout, word -> {
            if (!Items.isCode(Text.tidy(word))) {
                throw new Unusable(word, "not 3 to 10 letters with their marks");
            }
            return Items.code(word);
        });
        Reading<String> reading = reader.collector.reading(reader.take(source, layout), "codes");
        String missing = Items.missingLengths(reading.items());
        if (missing.isEmpty() || (reading.items().isEmpty() && reading.columns() != null)) {
            return reading;
        }
        String lack =
                "The file has no code of %s letters. The bomb game needs every length from 3 to 10, and takes no other signs."
                        .formatted(missing);
        if (reading.columns() == null) {
            throw new Refusal(lack);
        }
        return reading.refused(0, lack);
    }

    private String take(Source source, Layout layout) {
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(source.text(), Set.of("words", "codes"), collector, (item, line) -> {
                if (Stream.of("word", "code", JsonItems.BARE).noneMatch(item::has)) {
                    collector.error(
                            line, "An entry needs the key \"word\", or else a list of words stands under \"words\".");
                }
                add(line, JsonItems.text(item, "word", "code", JsonItems.BARE));
            });
            return "JSON";
        }
        // A list on one line may well hold "word" or "code", and has no rows for that to be the heading of.
        boolean oneLine = source.text().strip().lines().limit(2).count() == 1;
        if (source.isTable(TableSchema.WORDS, layout) && !(oneLine && layout.equals(Layout.DETECTED))) {
            TabularData table = source.table(TableSchema.WORDS, layout);
            for (Cells cells : table.body(TableSchema.WORDS, layout, collector)) {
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
        boolean hunspell = HUNSPELL.matcher(source.text()).lookingAt();
        source.lines((line, number) -> {
            if (!Text.tidy(line).startsWith("#") && !(hunspell && number == 1)) {
                add(
                        number,
                        hunspell ? line.replaceFirst("([/\\t]| \\w\\w:).*|^ .*", "") : withoutNumbers(Text.tidy(line)));
            }
        });
        return hunspell ? "a Hunspell dictionary" : "plain text";
    }

    /** Once a word has had a count after it, so have phrases and numbers. */
    private String withoutNumbers(String line) {
        Matcher numbered = NUMBERED.matcher(line);
        if (numbered.matches() && numbered.group(1).matches("(?=.*[^\\d.])[^ ,;]++")) {
            counted |= numbered.group(2) != null;
            return numbered.group(1);
        }
        return counted ? line.replaceFirst("[ ,;]\\d++$", "") : line;
    }

    private void add(int line, String text) {
        Items.WORD
                .matcher(Text.tidy(text))
                .results()
                .map(word -> text.startsWith(Cells.VERBATIM)
                        ? word.group()
                        : word.group().replaceFirst("^\"(.+)\"$", "$1"))
                .filter(seen::add)
                .forEach(word -> collector.attempt(line, () -> check.apply(word)));
    }
}
