package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Word lists and bomb codes: plain text, a Hunspell dictionary, a table's column, or JSON. Each word is kept once. */
final class WordFiles {
    private static final Pattern NUMBERED = Pattern.compile(
            "(?:(?:\\d++[.)]?|[-*•])[ ,;]++)?(?=[\\d.]*+[^\\d. ,;])([^ ,;]{1,200}?)((?:[ ,;:|]++-?\\d[\\d.e-]*+%?){1,9})?");
    private static final Pattern HUNSPELL = Pattern.compile("\\d++\\h*+\\n(?:\\D{2,}+\\z|(?s:.{0,100000}?)\\p{L}/\\w)");
    private static final Pattern FLAGS = Pattern.compile("([/\\t]| \\w\\w:|^[ #]).*");
    private static final Pattern COUNT = Pattern.compile("[ ,;]\\d++$");
    private static final Pattern QUOTED = Pattern.compile("\\[?([\"'])(.+)\\1]?");

    private final ItemCollector<String> collector = new ItemCollector<>();
    private final Set<String> seen = new HashSet<>();
    private final UnaryOperator<String> check;
    private boolean counted;

    WordFiles(UnaryOperator<String> check) {
        this.check = check;
    }

    /** A table that lacks a length may have its codes in another column, so its columns can still be chosen. */
    static Reading<String> codes(Source source) {
        Reading<String> reading = new WordFiles(WordFiles::code).read(source, "codes");
        String missing = Items.missingLengths(reading.items());
        String lack = "The file has no code of " + missing + " letters. The bomb game needs every length from 3 to 10.";
        if (!missing.isEmpty() && reading.columns() == null) {
            throw new Refusal(lack);
        }
        return missing.isEmpty() || reading.items().isEmpty() ? reading : reading.refused(0, lack);
    }

    Reading<String> read(Source source, String plural) {
        // A list on one line may well hold "word" or "code", and has no rows for that to be the heading of.
        boolean oneLine = source.opening(2).size() == 1 && !source.layout().isStated();
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(source, Set.of("words", "codes"), collector, this::add);
        } else if (source.isTable(TableSchema.WORDS) && !oneLine) {
            source.rows(TableSchema.WORDS, collector).forEach(this::add);
        } else if (HUNSPELL.matcher(source.text()).lookingAt()) {
            collector.format("a Hunspell dictionary");
            source.lines(
                    (line, at) -> add(at, at == 1 ? "" : FLAGS.matcher(line).replaceFirst("")));
        } else {
            source.lines((line, number) -> add(number, withoutNumbers(Text.tidy(line))));
        }
        return collector.reading(plural, source);
    }

    private static String code(String word) {
        if (!Items.isCode(Text.tidy(word))) {
            throw new Unusable(word, "not 3 to 10 letters with their marks");
        }
        return Items.code(word);
    }

    private void add(JsonNode item, int line) {
        if (!item.has("word") && !item.has("code") && !item.has(JsonItems.BARE)) {
            collector.error(line, "An entry needs the key \"word\", or else the list stands under \"words\".");
        }
        add(line, JsonItems.text(item, "word", "code", JsonItems.BARE));
    }

    private void add(Cells cells) {
        Row row = cells.row();
        if (row.fault().isEmpty()) {
            cells.all(Column.WORD).forEach(cell -> add(row.line(), cell));
        } else {
            collector.error(row.line(), row.fault());
        }
    }

    /** Once a word has had a count after it, so have phrases and numbers. */
    private String withoutNumbers(String line) {
        Matcher numbered = NUMBERED.matcher(line);
        if (line.startsWith("#")) {
            return "";
        } else if (numbered.matches()) {
            counted |= numbered.group(2) != null;
            return numbered.group(1);
        }
        return counted ? COUNT.matcher(line).replaceFirst("") : line;
    }

    private void add(int line, String text) {
        for (String written : Items.wordsIn(Text.tidy(text))) {
            Matcher quoted = QUOTED.matcher(written);
            String word = quoted.matches() && !text.startsWith(Cells.VERBATIM) ? quoted.group(2) : written;
            if (seen.add(word)) {
                collector.attempt(line, () -> check.apply(word));
            }
        }
    }
}
