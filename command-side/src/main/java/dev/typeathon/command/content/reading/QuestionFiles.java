package dev.typeathon.command.content.reading;

import dev.typeathon.events.content.Question;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Recognises a file of questions by its content. */
final class QuestionFiles {
    /** Signs between two words that no sentence has there, such as a spaced dash or {@code ::}. */
    private static final Pattern SIGNS = Pattern.compile(" ?[-–—=:>~/*@#|]++ |[-=:>~/*@#|]{2,}+|[=:]");

    private QuestionFiles() {}

    static Reading<Question> read(Source source, Layout layout, Attachments attachments) {
        var collector = new ItemCollector<Question>(layout);
        String format = take(source, layout, new QuestionValidator(collector, attachments));
        Reading<Question> reading = collector.reading(format, "questions");
        Reading.Columns columns = reading.columns();
        boolean doubtful = columns != null
                && columns.headerLine() == 0
                && format.equals("CSV")
                && !reading.errors().isEmpty();
        return !doubtful || !layout.equals(Layout.DETECTED)
                ? reading
                : ownSeparator(source.text())
                        .map(sign -> reading.refused(
                                0,
                                "These seem to be cards with \"%1$s\" between their sides. Name that as the separator (--separator \"%1$s\"), or export them with tabs."
                                        .formatted(sign)))
                        .orElse(reading);
    }

    /** Returns the name of the format. */
    private static String take(Source source, Layout layout, QuestionValidator validator) {
        String text = source.text();
        if (JsonItems.recognises(text)) {
            return OpenTrivia.read(text, validator);
        }
        if (Anki.recognises(text)) {
            return Anki.read(text, layout, validator);
        }
        if (!source.isTable(TableSchema.QUESTIONS, layout)) {
            if (Aiken.recognises(text)) {
                return Aiken.read(source, validator);
            }
            if (Gift.recognises(text)) {
                return Gift.read(source, validator);
            }
        }
        return QuestionTable.read(source.table(TableSchema.QUESTIONS, layout), layout, validator, cell -> cell);
    }

    /** The sign that four in five of the first lines have, as when Quizlet exports with a separator of one's own. */
    private static Optional<String> ownSeparator(String text) {
        List<String> lines = text.lines()
                .filter(line -> !line.isBlank())
                .limit(TableSchema.OPENING_ROWS)
                .toList();
        return lines.stream()
                .flatMap(line ->
                        SIGNS.matcher(line).results().limit(Row.MOST_CELLS).map(MatchResult::group))
                .distinct()
                .filter(sign -> sign.length() <= Layout.LONGEST_SEPARATOR
                        && 5
                                        * lines.stream()
                                                .filter(line -> line.contains(sign))
                                                .count()
                                >= 4L * lines.size())
                .findFirst();
    }
}
