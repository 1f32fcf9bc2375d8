package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Items;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Quote;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Quotes: a table, a JSON list, a fortune file, or text with each source after a tab or a dash. */
final class QuoteFiles {
    private static final String SENTENCE_END = "[.!?…\"”’»。]";
    private static final String PROPER_NAME = "(?:\\p{Lu}[\\p{L}.]++ ){1,3}\\p{Lu}\\p{L}++";
    private static final String NAME =
            " ?([\\p{L}\"“].{0,150}(?:[^.!?。]|\\b(?:Jr|Sr|\\p{Lu})\\.)|%s\\.)$".formatted(PROPER_NAME);

    /** A line with its indent, after the last character above it. After no sentence, a hyphen is a list's bullet. */
    private static final Pattern LONE_SIGNATURE =
            Pattern.compile(". (?:[―—~]|--)[^-].*|(?:.(?:[―—~]|--)|%s ?[-–])%s".formatted(SENTENCE_END, NAME));

    /** A dash inside a sentence is part of the quote, so this one must follow a sentence or come before a name. */
    private static final Pattern SIGNATURE =
            Pattern.compile("(?:(?<=%s)(?: ?(?:——?|[~|])| (?:–|--?)|[,;](?=\\p{Lu}))| ?―| [-–—~|](?= %s$))%s"
                    .formatted(SENTENCE_END, PROPER_NAME, NAME));

    /** A row of CSV without headings. In a sentence, a space would follow the comma. */
    private static final Pattern QUOTED_CELL = Pattern.compile("\"((?:[^\"]++|\"\")++)\"[,;](?! )(.*)");

    private static final Pattern FORTUNE = Pattern.compile("(?m)^%%?\\h*+$");
    private static final Pattern DIVIDER = Pattern.compile("|#(?!\\d).*|[-=*_ ]{3,}");

    /** Its last line is a source, or ends a sentence that began above. */
    private static final Pattern PARAGRAPH = Pattern.compile(
            "(?m)^(?:\\h*+(?:[―—–~]|--).++|(?<=[\\p{L},]\\n)\\p{Ll}.*+(?<=[.!?]))(?:\\n\\h*+\\n|\\s*+\\z)");

    private final ItemCollector<Quote> collector = new ItemCollector<>();
    private final StringBuilder open = new StringBuilder();
    private int start;

    Reading<Quote> read(Source source) {
        if (JsonItems.recognises(source.text())) {
            JsonItems.each(source, Set.of("quotes"), collector, (item, at) -> collector.attempt(at, () -> of(item)));
        } else if (source.isTable(TableSchema.QUOTES)) {
            var rows = source.rows(TableSchema.QUOTES, collector);
            rows.forEach(cells -> collector.attempt(cells.row().line(), () -> of(cells)));
        } else {
            boolean fortune = FORTUNE.matcher(source.text()).find();
            long paragraphs = PARAGRAPH.matcher(source.text()).results().count();
            source.lines((line, number) -> takeLine(line, number, fortune, fortune || paragraphs > 1));
            close();
        }
        return collector.reading("quotes", source);
    }

    /** Gathers a quote as one line, with a tab before its source. In a fortune file, the source may be wrapped too. */
    private void takeLine(String line, int number, boolean fortune, boolean wrapped) {
        String tidy = Text.tidy(line);
        String joint = open.isEmpty() ? "\n" : open.charAt(open.length() - 1) + (line.matches("\\h.*") ? " " : "");
        boolean signs = LONE_SIGNATURE.matcher(joint + tidy).matches();
        boolean divides = (fortune ? FORTUNE : DIVIDER).matcher(tidy).matches();
        if (signs) {
            open.append('\t').append(StringUtils.stripStart(tidy, "-–—―~ "));
        }
        if (signs ? !fortune : divides || !wrapped) {
            close();
        }
        if (!signs && !divides && !tidy.isEmpty()) {
            start = open.isEmpty() ? number : start;
            open.append(' ').append(fortune ? tidy : line.strip());
        }
    }

    private void close() {
        if (!open.isEmpty()) {
            collector.attempt(start, () -> of(open.toString()));
            open.setLength(0);
        }
    }

    private static Quote of(Cells cells) {
        return quote(cells.first(Column.QUOTE), String.join(", ", cells.filled(Column.SOURCE)));
    }

    private static Quote of(JsonNode item) {
        if (!item.has("text") && !item.has("quote") && !item.has(JsonItems.BARE)) {
            throw new Refusal("An entry needs the key \"text\" or \"quote\", and may have \"source\" or \"author\".");
        }
        return quote(JsonItems.text(item, "text", "quote", JsonItems.BARE), JsonItems.text(item, "source", "author"));
    }

    private static Quote of(String line) {
        String tidy = Text.tidy(line);
        Matcher cells = QUOTED_CELL.matcher(tidy);
        Matcher signature = SIGNATURE.matcher(tidy).region(Math.max(0, tidy.length() - 200), tidy.length());
        if (line.contains("\t")) {
            return quote(StringUtils.substringBefore(line, '\t'), StringUtils.substringAfter(line, '\t'));
        } else if (cells.matches()) {
            String from = cells.group(2).replace("\",\"", ", ").replace("\"", "");
            return quote(cells.group(1).replace("\"\"", "\""), from);
        }
        return signature.find() ? quote(tidy.substring(0, signature.start()), signature.group(1)) : quote(tidy, "");
    }

    private static Quote quote(String text, String from) {
        return Items.quote(new Quote(text, from));
    }
}
