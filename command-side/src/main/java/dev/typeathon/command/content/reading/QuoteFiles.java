package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Quote;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Quotes: a table, a JSON list, a fortune file, or text with each source after a tab or a dash. */
final class QuoteFiles {
    private static final String SENTENCE_END = "[.!?…\"”’»。]";
    private static final String NAME = " ?([\\p{L}\"“].{0,150}(?:[^.!?]|\\b(?:Jr|Sr|\\p{Lu})\\.))$";

    /** After no sentence, a hyphen or a short dash is more likely a list's bullet. */
    private static final Pattern LONE_SIGNATURE = Pattern.compile("(?:[―—~]|--|([-–]))" + NAME);

    /** A dash inside a sentence is part of the quote, so this one must follow a sentence and come before a name. */
    private static final Pattern SIGNATURE =
            Pattern.compile("(?:(?<=%s) (?:[—–~]|--?)| ?―)%s".formatted(SENTENCE_END, NAME));

    /** A row of CSV without headings. In a sentence, a space would follow the comma. */
    private static final Pattern QUOTED_CELL = Pattern.compile("\"((?:[^\"]++|\"\")++)\"[,;]\"?([^\" ][^\"]*+)?\"?");

    private static final Pattern FORTUNE = Pattern.compile("(?m)^%%?\\h*+$");
    private static final Pattern SIGNED_PARAGRAPH =
            Pattern.compile("(?m)^\\h*+(?:[―—–~]|--).++(?:\\n\\h*+\\n|\\s*+\\z)");

    private final ItemCollector<Quote> collector;
    private final StringBuilder open = new StringBuilder();
    private int start;

    private QuoteFiles(Layout layout) {
        collector = new ItemCollector<>(layout);
    }

    static Reading<Quote> read(Source source, Layout layout) {
        var reader = new QuoteFiles(layout);
        return reader.collector.reading(reader.take(source, layout), "quotes");
    }

    private String take(Source source, Layout layout) {
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(
                    source.text(),
                    Set.of("quotes"),
                    collector,
                    (item, line) -> collector.attempt(line, () -> fromJson(item)));
            return "JSON";
        }
        boolean fortune = FORTUNE.matcher(source.text()).find();
        if (source.isTable(TableSchema.QUOTES, layout)) {
            TabularData table = source.table(TableSchema.QUOTES, layout);
            for (Cells cells : table.body(TableSchema.QUOTES, layout, collector)) {
                collector.attempt(
                        cells.line(),
                        () -> quote(cells.first(Column.QUOTE), String.join(", ", cells.filled(Column.SOURCE))));
            }
            return table.format();
        }
        boolean wrapped = fortune
                || SIGNED_PARAGRAPH.matcher(source.text()).results().limit(2).count() == 2;
        source.lines((line, number) -> takeLine(line, number, fortune, wrapped));
        close("");
        return fortune ? "a fortune file" : "plain text";
    }

    /** @param wrapped whether a quote goes on over several lines */
    private void takeLine(String line, int number, boolean fortune, boolean wrapped) {
        String tidy = Text.tidy(line);
        Matcher signature = LONE_SIGNATURE.matcher(tidy);
        if (!open.isEmpty()
                && signature.matches()
                && (signature.group(1) == null
                        || open.substring(open.length() - 1).matches(SENTENCE_END))) {
            close(signature.group(2));
        } else if (fortune
                ? FORTUNE.matcher(tidy).matches()
                : tidy.isEmpty() || tidy.matches("#(?!\\d).*|[-=*_ ]{3,}")) {
            close("");
        } else if (!tidy.isEmpty()) {
            if (!wrapped) {
                close("");
            }
            start = open.isEmpty() ? number : start;
            open.append(' ').append(wrapped ? tidy : line.strip());
        }
    }

    private void close(String source) {
        if (!open.isEmpty()) {
            collector.attempt(
                    start, () -> source.isEmpty() ? fromLine(open.toString()) : quote(open.toString(), source));
            open.setLength(0);
        }
    }

    private static Quote fromJson(JsonNode item) {
        if (Stream.of("text", "quote", JsonItems.BARE).noneMatch(item::has)) {
            throw new Refusal("An entry needs the key \"text\" or \"quote\", and may have \"source\" or \"author\".");
        }
        return quote(JsonItems.text(item, "text", "quote", JsonItems.BARE), JsonItems.text(item, "source", "author"));
    }

    private static Quote fromLine(String line) {
        String[] halves = line.split("\t", 2);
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
        return Items.quote(new Quote(text, source));
    }
}
