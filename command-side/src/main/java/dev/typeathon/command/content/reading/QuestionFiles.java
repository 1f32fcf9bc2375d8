package dev.typeathon.command.content.reading;

import dev.typeathon.events.content.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Recognises a file of questions by its content. */
final class QuestionFiles {
    /** What may stand between the sides of a card, such as a spaced dash or {@code ::}. */
    private static final Pattern SIGNS = Pattern.compile(" ?[-–—=:>~/*@#|]{1,8} |[-=:>~/*@#|]{2,8}|[=:]");

    private QuestionFiles() {}

    static Reading<Question> read(Source source, Attachments attachments) {
        var collector = new ItemCollector<Question>();
        var validator = new QuestionValidator(collector, attachments, new HashMap<>());
        boolean table = source.isTable(TableSchema.QUESTIONS);
        if (JsonItems.recognises(source.text())) {
            OpenTrivia.read(source, validator);
        } else if (Anki.recognises(source)) {
            Anki.read(source, validator);
        } else if (!table && Aiken.recognises(source)) {
            new Aiken(validator).read(source);
        } else if (!table && Gift.recognises(source)) {
            Gift.read(source, validator);
        } else {
            new QuestionTable(validator, cell -> cell).read(source.table(TableSchema.QUESTIONS), source.layout());
        }
        Reading<Question> reading = collector.reading("questions", source.layout());
        boolean doubtful =
                !table && reading.format().equals("CSV") && !reading.errors().isEmpty();
        String advice =
                "These seem to be cards with \"%1$s\" between their sides. Name that separator: --separator \"%1$s\"";
        return ownSeparator(doubtful ? source.opening(TableSchema.OPENING_ROWS) : List.of())
                .map(sign -> reading.refused(0, advice.formatted(sign)))
                .orElse(reading);
    }

    /** The sign that four in five of the lines have, as when Quizlet exports with a separator of one's own. */
    private static Optional<String> ownSeparator(List<String> lines) {
        return lines.stream()
                .flatMap(line -> SIGNS.matcher(line).results().limit(5).map(MatchResult::group))
                .filter(sign ->
                        lines.stream().filter(line -> line.contains(sign)).count() >= 0.8 * lines.size())
                .findFirst();
    }
}
