package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.Quote;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Quotes: a table, a JSON list, or one on each line with its source after a tab or a dash. */
final class QuoteFiles {
    static final TableSchema SCHEMA = new TableSchema(
            List.of(Column.QUOTE, Column.SOURCE),
            List.of(List.of(Column.QUOTE)),
            List.of(Column.QUOTE, Column.SOURCE),
            row -> true);

    private static final int LONGEST_TEXT = 2_000;
    private static final int LONGEST_SOURCE = 200;

    private static final String SENTENCE_END = "[.!?\"\u201d\u00bb\u3002]";
    private static final Pattern ENDS_SENTENCE = Pattern.compile(SENTENCE_END + "\\s*+$");
    private static final Pattern LONE_SIGNATURE = Pattern.compile("(?:\u2014|\u2013|--?) ?(\\p{L}.{0,80}[^.!?])$");
    /** A dash inside a sentence is part of the quote, so this one must follow a sentence and come before a name. */
    private static final Pattern SIGNATURE = Pattern.compile("(?<=%s) %s".formatted(SENTENCE_END, LONE_SIGNATURE));

    /** A row of CSV without headings. In a sentence, a space would follow the comma. */
    private static final Pattern QUOTED_CELL = Pattern.compile("\"((?:[^\"]++|\"\")++)\"[,;]\"?([^\" ][^\"]*+)?\"?");

    private QuoteFiles() {}

    static Reading<Quote> read(Source source, Layout layout) {
        var collector = new ItemCollector<Quote>();
        return collector.reading(take(source, layout, collector), "quotes");
    }

    private static String take(Source source, Layout layout, ItemCollector<Quote> collector) {
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(
                    source.text(),
                    Set.of("quotes"),
                    collector,
                    (item, line) -> collector.attempt(line, () -> fromJson(item)));
            return "JSON";
        }
        if (source.isTable(SCHEMA, layout)) {
            TabularData table = source.table(SCHEMA);
            for (Cells cells : table.body(SCHEMA, layout, collector)) {
                collector.attempt(
                        cells.line(),
                        () -> quote(cells.first(Column.QUOTE), String.join(", ", cells.filled(Column.SOURCE))));
            }
            return table.format();
        }
        signedLines(source.text()).forEach((number, line) -> collector.attempt(number, () -> fromLine(line)));
        return "plain text";
    }

    /** The lines by their numbers. A dash and a name on a line of their own are the source of the line above. */
    private static Map<Integer, String> signedLines(String text) {
        var lines = new TreeMap<Integer, String>();
        PlainLines.each(text, (line, number) -> {
            Matcher signature = LONE_SIGNATURE.matcher(Text.tidy(line));
            String above = lines.getOrDefault(number - 1, "");
            if (signature.matches() && ENDS_SENTENCE.matcher(above).find()) {
                lines.put(number - 1, Text.tidy(above) + '\t' + signature.group(1));
            } else {
                lines.put(number, line);
                Limits.checkItems(lines.size());
            }
        });
        return lines;
    }

    private static Quote fromJson(JsonNode item) {
        return item.isObject()
                ? quote(
                        JsonItems.text(item.path(item.has("text") ? "text" : "quote")),
                        JsonItems.text(item.path(item.has("source") ? "source" : "author")))
                : quote(JsonItems.text(item), "");
    }

    private static Quote fromLine(String line) {
        String[] halves = line.strip().split("\t", 2);
        if (halves.length == 2) {
            return quote(halves[0], halves[1]);
        }
        String tidy = Text.tidy(line);
        Matcher cells = QUOTED_CELL.matcher(tidy);
        if (cells.matches()) {
            return quote(cells.group(1).replace("\"\"", "\""), Objects.toString(cells.group(2), ""));
        }
        Matcher signature = SIGNATURE.matcher(tidy);
        return signature.find() ? quote(tidy.substring(0, signature.start()), signature.group(1)) : quote(tidy, "");
    }

    private static Quote quote(String text, String source) {
        String tidy = Limits.checkLength("The quote", Text.tidy(text), LONGEST_TEXT);
        if (tidy.isEmpty()) {
            throw new Refusal("The quote's text is missing.");
        }
        return new Quote(tidy, Limits.checkLength("The source", Text.tidy(source), LONGEST_SOURCE));
    }
}
