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

    private final ItemCollector<Quote> collector = new ItemCollector<>();
    private final Source source;
    private final StringBuilder open = new StringBuilder();
    private int start;

    QuoteFiles(Source source) {
        this.source = source;
    }

    Reading<Quote> read() {
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(
                    source, Set.of("quotes"), collector, (item, line) -> collector.attempt(line, () -> of(item)));
        } else if (source.isTable(TableSchema.QUOTES)) {
            var table = new TableReader(source.table(TableSchema.QUOTES), TableSchema.QUOTES, collector);
            table.body(source.layout())
                    .forEach(cells -> collector.attempt(cells.row().line(), () -> of(cells)));
            collector.noteUnusedColumns();
        } else {
            boolean fortune = FORTUNE.matcher(source.text()).find();
            long signed = SIGNED_PARAGRAPH.matcher(source.text()).results().count();
            source.lines((line, number) -> takeLine(line, number, fortune, fortune || signed > 1));
            close("");
        }
        return collector.reading("quotes", source.layout());
    }

    /** @param wrapped whether a quote goes on over several lines */
    private void takeLine(String line, int number, boolean fortune, boolean wrapped) {
        String tidy = Text.tidy(line);
        Matcher signature = LONE_SIGNATURE.matcher(tidy);
        boolean signs = !open.isEmpty() && signature.matches();
        if (signs
                && (signature.group(1) == null
                        || open.substring(open.length() - 1).matches(SENTENCE_END))) {
            close(signature.group(2));
            return;
        }
        boolean divides = fortune ? FORTUNE.matcher(tidy).matches() : tidy.matches("|#(?!\\d).*|[-=*_ ]{3,}");
        if (divides || !wrapped) {
            close("");
        }
        if (!divides && !tidy.isEmpty()) {
            start = open.isEmpty() ? number : start;
            open.append(' ').append(fortune ? tidy : line.strip());
        }
    }

    private void close(String signature) {
        if (!open.isEmpty()) {
            collector.attempt(
                    start, () -> signature.isEmpty() ? of(open.toString()) : quote(open.toString(), signature));
            open.setLength(0);
        }
    }

    private static Quote of(Cells cells) {
        return quote(cells.first(Column.QUOTE), String.join(", ", cells.filled(Column.SOURCE)));
    }

    private static Quote of(JsonNode item) {
        if (Stream.of("text", "quote", JsonItems.BARE).noneMatch(item::has)) {
            throw new Refusal("An entry needs the key \"text\" or \"quote\", and may have \"source\" or \"author\".");
        }
        return quote(JsonItems.text(item, "text", "quote", JsonItems.BARE), JsonItems.text(item, "source", "author"));
    }

    private static Quote of(String line) {
        String tidy = Text.tidy(line);
        Matcher cells = QUOTED_CELL.matcher(tidy);
        Matcher signature = SIGNATURE.matcher(tidy);
        if (line.contains("\t")) {
            return quote(line.split("\t", 2)[0], line.split("\t", 2)[1]);
        } else if (cells.matches()) {
            return quote(cells.group(1).replace("\"\"", "\""), Objects.toString(cells.group(2), ""));
        }
        return signature.find() ? quote(tidy.substring(0, signature.start()), signature.group(1)) : quote(tidy, "");
    }

    private static Quote quote(String text, String from) {
        return Items.quote(new Quote(text, from));
    }
}
