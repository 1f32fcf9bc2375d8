package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Open Trivia DB's JSON. It does not say how its text is encoded, so each entry's own shape must tell. */
final class OpenTrivia {
    private static final Pattern BASE_64 = Pattern.compile("[A-Za-z0-9+/]++={0,2}");
    private static final Pattern URL_SAFE = Pattern.compile("[\\w.~*+%!'()-]*+");
    private static final Pattern PERCENT = Pattern.compile("%\\p{XDigit}{2}");

    private OpenTrivia() {}

    /** Returns the name of the format. */
    static String read(String text, QuestionValidator validator) {
        JsonItems.each(
                text,
                Set.of("results", "questions"),
                validator.collector(),
                (entry, line) -> validator.add(line, () -> question(entry)));
        return "Open Trivia DB's JSON";
    }

    /** It also takes what {@code content check} prints. Without "wrong", though, "answers" may be all the choices. */
    private static RawQuestion question(JsonNode entry) {
        String text = JsonItems.text(entry, "question").strip();
        List<String> answers =
                JsonItems.texts(entry, "correct_answer", "answer", entry.has("wrong") ? "answers" : "answer");
        if (text.isEmpty() || answers.isEmpty()) {
            throw new Refusal(
                    "An entry needs the keys \"question\" and \"correct_answer\", and may have \"incorrect_answers\" or \"options\".");
        }
        List<String> wrong = JsonItems.texts(entry, "incorrect_answers", "wrong");
        List<String> choices = JsonItems.texts(entry, "options", "choices", entry.has("wrong") ? "choices" : "answers");
        if (wrong.isEmpty() && !choices.isEmpty()) {
            // Some tools count their choices from 0 and others from 1, so a number is not taken as a place.
            var key = new AnswerKey(choices);
            List<String> right = answers.stream()
                    .flatMap(
                            answer -> (answer.matches("[\\d.]+") ? key.byText(answer) : key.eitherWay(answer)).stream())
                    .toList();
            return new RawQuestion(
                    text,
                    right,
                    choices.stream().filter(choice -> !right.contains(choice)).toList());
        }
        UnaryOperator<String> decoder =
                entry.has("correct_answer") ? decoder(text, text + answers + wrong) : field -> field;
        return new RawQuestion(
                decoder.apply(text),
                answers.stream().map(decoder).toList(),
                wrong.stream().map(decoder).toList());
    }

    private static UnaryOperator<String> decoder(String question, String fields) {
        if (fromBase64(question).isPresent()) {
            return field -> fromBase64(field.strip()).orElseThrow(() -> undecodable(field, "base64"));
        }
        return PERCENT.matcher(fields).find() && URL_SAFE.matcher(question).matches()
                ? OpenTrivia::fromUrl
                : Html::text;
    }

    private static Optional<String> fromBase64(String field) {
        return Optional.of(field)
                .filter(encoded ->
                        encoded.length() % 4 == 0 && BASE_64.matcher(encoded).matches())
                .map(encoded -> new String(Base64.getDecoder().decode(encoded), StandardCharsets.UTF_8))
                .filter(decoded -> decoded.indexOf('\ufffd') < 0);
    }

    private static String fromUrl(String field) {
        try {
            return URLDecoder.decode(field, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            throw undecodable(field, "URL encoding");
        }
    }

    private static Refusal undecodable(String field, String encoding) {
        return new Refusal("%s is not in %s, as its question is.".formatted(Text.quote(field), encoding));
    }
}
