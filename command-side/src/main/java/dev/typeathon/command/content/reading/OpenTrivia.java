package dev.typeathon.command.content.reading;

import com.fasterxml.jackson.databind.JsonNode;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Open Trivia DB's JSON. It does not say how its text is encoded, so each entry's own shape must tell. */
final class OpenTrivia {
    private static final List<String> CHOICE_KEYS = List.of("options", "choices", "answers", "b", "option2", "optionb");
    private static final Pattern BASE_64 =
            Pattern.compile("(?:[A-Za-z0-9+/]{4})++(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?");
    private static final Pattern URL_SAFE = Pattern.compile("[\\w.~*+%!'()-]*+");

    private OpenTrivia() {}

    static void read(Source source, QuestionValidator validator) {
        Set<String> lists = Set.of("results", "questions");
        JsonItems.each(source, lists, validator.collector(), (entry, at) -> validator.add(at, () -> question(entry)));
        validator.collector().format("Open Trivia DB's JSON");
    }

    /** It also takes what {@code content check} prints. Without "wrong", though, "answers" may be all the choices. */
    private static Question question(JsonNode entry) {
        String text = Text.checked("The question", JsonItems.text(entry, "question"), Html.LONGEST);
        var answers = new ArrayList<>(JsonItems.texts(entry, "correct_answer", "answer", "answers"));
        var wrong = new ArrayList<>(JsonItems.texts(entry, "incorrect_answers", "wrong"));
        if (text.isEmpty() || Stream.of("correct_answer", "answer", "wrong").noneMatch(entry::has)) {
            throw new Refusal("An entry needs the keys \"question\" and \"correct_answer\", with the answer's text.");
        }
        if (!JsonItems.text(entry, "media", "image", "audio").isEmpty()) {
            throw new Unusable(text, "a question whose media are not in the file");
        }
        Stream<JsonNode> lists = CHOICE_KEYS.stream().map(entry::path).filter(at -> at.isTextual() || !at.isEmpty());
        boolean keyed = lists.findAny().isPresent() && wrong.isEmpty() && !entry.has("wrong");
        var key = new AnswerKey(keyed ? JsonItems.texts(entry, "options", "choices", "answers") : List.of());
        // Some tools count their choices from 0 and others from 1. A letter needs choices that could be read.
        boolean number = Stream.of("answer", "correct_answer").map(entry::path).anyMatch(JsonNode::isInt);
        boolean place = String.join("", answers).matches("[A-Ea-e0-4]");
        if (keyed && place && (number || key.choices().isEmpty())) {
            throw Text.refusal("The answer of %s may be a choice's place. List its \"incorrect_answers\".", text);
        }
        if (!key.choices().isEmpty()) {
            var right = new ArrayList<String>();
            answers.forEach(one -> right.addAll(one.matches("[\\d.]+") ? key.byText(one) : key.eitherWay(one)));
            return new Question(text, right, key.others(right), null);
        }
        UnaryOperator<String> decoder = entry.has("correct_answer") ? decoder(text, text + answers + wrong) : as -> as;
        try {
            answers.replaceAll(decoder);
            wrong.replaceAll(decoder);
            return new Question(decoder.apply(text), answers, wrong, null);
        } catch (IllegalArgumentException e) {
            throw Text.refusal("An answer of %s is not encoded as the question is.", text);
        }
    }

    private static UnaryOperator<String> decoder(String question, String fields) {
        if (BASE_64.matcher(question).matches() && !fromBase64(question).contains("\ufffd")) {
            return OpenTrivia::fromBase64;
        }
        if (URL_SAFE.matcher(question).matches() && fields.matches("(?s).*%\\p{XDigit}{2}.*")) {
            return field -> URLDecoder.decode(field, StandardCharsets.UTF_8);
        }
        return field -> StringUtils.defaultIfBlank(Html.text(field), field);
    }

    private static String fromBase64(String field) {
        return new String(Base64.getDecoder().decode(field.strip()), StandardCharsets.UTF_8);
    }
}
