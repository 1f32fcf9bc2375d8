package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * What stands between a GIFT item's braces. Only answers worth full marks are right.
 *
 * @param name what to call the item in a message
 */
record GiftAnswers(GiftText markup, String name) {
    private static final int FULL_MARKS = 100;
    private static final String NUMBER = "[-+]?(?:\\d{1,30}(?:\\.\\d{1,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?";
    private static final Pattern NUMERIC = Pattern.compile("(%1$s)(?: ?(:|\\.\\.) ?(%1$s))?".formatted(NUMBER));
    private static final Pattern BEFORE_ANSWER = Pattern.compile("(?=[=~])");
    private static final Pattern WEIGHT = Pattern.compile(" ?%(-?\\d{1,3}(?:\\.\\d+)?)%");
    private static final Pattern TRUTH = Pattern.compile("t|true|f|false", Pattern.CASE_INSENSITIVE);

    private record Answer(boolean choice, double marks, String text) {
        boolean right() {
            return marks >= FULL_MARKS;
        }
    }

    RawQuestion question(String text, String braced) {
        String body = StringUtils.substringBefore(braced, "####").strip();
        if (body.isEmpty()) {
            throw new Unusable(name, "an essay question");
        }
        if (body.startsWith("#")) {
            return new RawQuestion(
                    text,
                    texts(answers(body.substring(1)), Answer::right).stream()
                            .map(GiftText::plain)
                            .map(this::exactNumber)
                            .toList(),
                    List.of());
        }
        String first = StringUtils.substringBefore(body, "#").strip();
        if (TRUTH.matcher(first).matches()) {
            return RawQuestion.trueOrFalse(text, Character.toLowerCase(first.charAt(0)) == 't');
        }
        List<Answer> answers = answers(body);
        boolean clicked = answers.stream().anyMatch(Answer::choice);
        if (!clicked
                && answers.size() > 1
                && answers.stream().allMatch(answer -> answer.text().contains("->"))) {
            throw new Unusable(name, "a matching question");
        }
        List<String> right = texts(answers, Answer::right);
        if (clicked
                && right.isEmpty()
                && texts(answers, answer -> answer.marks() > 0).size() > 1) {
            throw new Unusable(name, "a multiple-answer question that needs several choices together");
        }
        return clicked
                ? new RawQuestion(text, shown(right), shown(texts(answers, answer -> !answer.right())))
                : new RawQuestion(text, right.stream().map(this::typed).toList(), List.of());
    }

    /** A choice of which a browser shows nothing, such as {@code <br>}, is there for its own sake. */
    private List<String> shown(List<String> choices) {
        return choices.stream()
                .map(choice -> StringUtils.defaultIfBlank(markup.render(choice), GiftText.plain(choice)))
                .toList();
    }

    private String typed(String answer) {
        if (answer.replace("\\*", "").contains("*")) {
            throw new Unusable(name, "a question with the wildcard * in an answer");
        }
        return GiftText.plain(answer).replace("\\*", "*");
    }

    private List<Answer> answers(String body) {
        String[] parts = BEFORE_ANSWER.split(body.strip());
        if (parts.length > 1 && !isMarked(parts[0])) {
            throw new Refusal("Each answer of %s must begin with = or ~.".formatted(Text.quote(name)));
        }
        return Arrays.stream(parts).map(this::answer).toList();
    }

    private Answer answer(String part) {
        boolean choice = part.startsWith("~");
        String text = StringUtils.substringBefore(isMarked(part) ? part.substring(1) : part, "#");
        Matcher weight = WEIGHT.matcher(text);
        return weight.lookingAt()
                ? new Answer(choice, Double.parseDouble(weight.group(1)), text.substring(weight.end()))
                : new Answer(choice, choice ? 0 : FULL_MARKS, text);
    }

    private String exactNumber(String answer) {
        Matcher numeric = NUMERIC.matcher(answer);
        if (!numeric.matches()) {
            throw new Refusal("The answer %s of %s is not a number.".formatted(Text.quote(answer), Text.quote(name)));
        }
        var number = new BigDecimal(numeric.group(1));
        if (numeric.group(2) != null) {
            BigDecimal exact = numeric.group(2).equals(":") ? BigDecimal.ZERO : number;
            if (new BigDecimal(numeric.group(3)).compareTo(exact) != 0) {
                throw new Unusable(name, "a numeric question with a tolerance");
            }
        }
        return number.stripTrailingZeros().toPlainString();
    }

    private static List<String> texts(List<Answer> answers, Predicate<Answer> wanted) {
        return answers.stream().filter(wanted).map(Answer::text).toList();
    }

    private static boolean isMarked(String part) {
        return part.startsWith("=") || part.startsWith("~");
    }
}
