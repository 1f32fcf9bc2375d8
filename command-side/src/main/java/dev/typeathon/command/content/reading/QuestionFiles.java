package dev.typeathon.command.content.reading;

import dev.typeathon.events.content.Question;
import java.util.HashMap;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Recognises a file of questions by its content. */
final class QuestionFiles {
    /** What may stand between the sides of a card, such as a spaced dash or {@code ::}. */
    private static final Pattern SIGNS = Pattern.compile(" ?[-–—=:>~/*@#|]{1,8} |[-=:>~/*@#|]{2,8}|[=:]");

    private static final Pattern CARD = Pattern.compile("[^\\s=~/][^\\t{]*+\\t\\s*+[^\\s#{].*");
    private static final String OWN_SEPARATOR =
            "These seem to be cards with \"%1$s\" between their sides. Name that separator: --separator \"%1$s\"";

    private QuestionFiles() {}

    static Reading<Question> read(Source source, Attachments attachments) {
        var collector = new ItemCollector<Question>();
        var validator = new QuestionValidator(collector, attachments, new HashMap<>());
        boolean table = source.isTable(TableSchema.QUESTIONS);
        // Cards about programming have braces too, and GIFT has HTML.
        List<String> lines = source.opening(200);
        boolean cards =
                !table && 2 * lines.stream().filter(CARD.asMatchPredicate()).count() > lines.size();
        if (JsonItems.recognises(source.text())) {
            OpenTrivia.read(source, validator);
        } else if (Anki.recognises(source) || (cards && Anki.resembles(String.join("\n", lines)))) {
            Anki.read(source, validator);
        } else if (!table && Aiken.recognises(source)) {
            new Aiken(validator).read(source);
        } else if (!table && !cards && Gift.recognises(source)) {
            Gift.read(source, validator);
        } else {
            new QuestionTable(validator, cell -> cell).read(source.table(TableSchema.QUESTIONS), source.layout());
        }
        Reading<Question> reading = collector.reading("questions", source);
        String sign = table || !reading.format().equals("CSV") ? "" : ownSeparator(lines);
        if (sign.isEmpty()) {
            return reading;
        }
        String doubt =
                "Most lines hold \"" + sign + "\". If it parts the sides of the cards, name it as the separator.";
        return reading.errors().isEmpty() ? reading.noted(doubt) : reading.refused(0, OWN_SEPARATOR.formatted(sign));
    }

    /** Quizlet can export with a separator of one's own. It is the sign that four in five of the lines have. */
    private static String ownSeparator(List<String> lines) {
        return lines.stream()
                .flatMap(line -> SIGNS.matcher(line).results().limit(5).map(MatchResult::group))
                .filter(sign ->
                        lines.stream().filter(line -> line.contains(sign)).count() >= 0.8 * lines.size())
                .findFirst()
                .orElse("");
    }
}
