package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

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

    /** It also takes the keys that {@code content check} prints, so that what it prints can be imported. */
    private static RawQuestion question(JsonNode entry) {
        String text = JsonItems.text(entry.path("question"));
        if (text.isBlank()) {
            throw new Refusal("This entry has no \"question\".");
        }
        if (!entry.has("correct_answer")) {
            return new RawQuestion(
                    text,
                    texts(entry.has("answer") ? entry.path("answer") : ownAnswers(entry)),
                    texts(entry.path("wrong")));
        }
        List<String> answers = texts(entry.path("correct_answer"));
        List<String> wrong = texts(entry.path("incorrect_answers"));
        UnaryOperator<String> decoder = decoder(
                text,
                Stream.of(List.of(text), answers, wrong)
                        .flatMap(List::stream)
                        .map(String::strip)
                        .toList());
        return new RawQuestion(
                decoder.apply(text),
                answers.stream().map(decoder).toList(),
                wrong.stream().map(decoder).toList());
    }

    /** Without "wrong" beside it, another tool's "answers" may well be all the choices. */
    private static JsonNode ownAnswers(JsonNode entry) {
        if (!entry.has("wrong")) {
            throw new Refusal(
                    "%s has no \"correct_answer\".".formatted(Text.quote(JsonItems.text(entry.path("question")))));
        }
        return entry.path("answers");
    }

    private static UnaryOperator<String> decoder(String question, List<String> fields) {
        if (fromBase64(question).isPresent()) {
            return field -> fromBase64(field).orElseThrow(() -> undecodable(field, "base64"));
        }
        if (fields.stream().anyMatch(PERCENT.asPredicate())
                && URL_SAFE.matcher(question.strip()).matches()) {
            return OpenTrivia::fromUrl;
        }
        return Entities::resolve;
    }

    private static Optional<String> fromBase64(String field) {
        String encoded = field.strip();
        return encoded.length() % 4 == 0 && BASE_64.matcher(encoded).matches()
                ? Text.utf8(Base64.getDecoder().decode(encoded))
                : Optional.empty();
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

    private static List<String> texts(JsonNode value) {
        return (value.isArray() ? StreamSupport.stream(value.spliterator(), false) : Stream.of(value))
                .map(JsonItems::text)
                .filter(text -> !text.isEmpty())
                .toList();
    }
}
