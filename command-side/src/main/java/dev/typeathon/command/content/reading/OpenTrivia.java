package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Open Trivia DB's JSON. It does not say how its text is encoded, so each entry's own shape must tell. */
final class OpenTrivia {
    private static final Pattern BASE_64 = Pattern.compile("[A-Za-z0-9+/]++={0,2}");
    private static final Pattern URL_SAFE = Pattern.compile("[\\w.~*+%!'()-]*+");
    private static final Pattern PERCENT = Pattern.compile("%\\p{XDigit}{2}");

    private OpenTrivia() {}

    static void read(Source source, QuestionValidator validator) {
        ObjIntConsumer<JsonNode> add = (entry, line) -> validator.add(line, () -> question(entry));
        JsonItems.each(source, Set.of("results", "questions"), validator.collector(), add);
        validator.collector().format("Open Trivia DB's JSON");
    }

    /** It also takes what {@code content check} prints. Without "wrong", though, "answers" may be all the choices. */
    private static RawQuestion question(JsonNode entry) {
        String text = JsonItems.text(entry, "question").strip();
        List<String> answers = JsonItems.texts(entry, "correct_answer", entry.has("wrong") ? "answers" : "", "answer");
        List<String> wrong = JsonItems.texts(entry, "incorrect_answers", "wrong");
        List<String> choices = JsonItems.texts(entry, "options", "choices", entry.has("wrong") ? "" : "answers");
        if (text.isEmpty() || answers.isEmpty()) {
            throw new Refusal(
                    "An entry needs the keys \"question\" and \"correct_answer\", and may have \"incorrect_answers\".");
        }
        if (wrong.isEmpty() && !choices.isEmpty()) {
            var key = new AnswerKey(choices);
            var right = new ArrayList<String>();
            // Some tools count their choices from 0 and others from 1, so a number is not taken as a place.
            answers.forEach(one -> right.addAll(one.matches("[\\d.]+") ? key.byText(one) : key.eitherWay(one)));
            return new RawQuestion(text, right, RawQuestion.others(choices, right));
        }
        UnaryOperator<String> decoder = entry.has("correct_answer") ? decoder(text, text + answers + wrong) : as -> as;
        List<String> right = answers.stream().map(decoder).toList();
        return new RawQuestion(
                decoder.apply(text), right, wrong.stream().map(decoder).toList());
    }

    private static UnaryOperator<String> decoder(String question, String fields) {
        if (question.length() % 4 == 0
                && BASE_64.matcher(question).matches()
                && !fromBase64(question).contains("\ufffd")) {
            return field -> decoded(field, OpenTrivia::fromBase64);
        }
        boolean url =
                PERCENT.matcher(fields).find() && URL_SAFE.matcher(question).matches();
        return url ? field -> decoded(field, text -> URLDecoder.decode(text, StandardCharsets.UTF_8)) : Html::text;
    }

    private static String fromBase64(String field) {
        return new String(Base64.getDecoder().decode(field), StandardCharsets.UTF_8);
    }

    private static String decoded(String field, UnaryOperator<String> decoder) {
        try {
            return decoder.apply(field.strip());
        } catch (IllegalArgumentException e) {
            throw Text.refusal("%s is not encoded as its question is.", field);
        }
    }
}
