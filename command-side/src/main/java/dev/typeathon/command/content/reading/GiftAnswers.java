package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What stands between a GIFT item's braces. Only answers worth full marks are right.
 *
 * @param name what to call the item in a message
 */
record GiftAnswers(GiftText markup, String name) {
    private static final String NUMBER = "[-+]?(?:\\d{1,30}(?:\\.\\d{1,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?";
    private static final Pattern NUMERIC = Pattern.compile("(%1$s)(?: ?(:|\\.\\.) ?(%1$s))?".formatted(NUMBER));

    /** Its sign, its percentage of the marks, its text and its feedback. */
    private static final Pattern ANSWER = Pattern.compile("(^|[=~])(?: ?%(-?\\d{1,3}(?:\\.\\d+)?)%)?([^=~#]*+)[^=~]*+");

    RawQuestion question(String text, String braced) {
        String body = StringUtils.substringBefore(braced, "####").strip();
        if (body.isEmpty()) {
            throw new Unusable(name, "an essay question");
        }
        if (body.matches("(?i)(t|true|f|false) ?(#.*)?")) {
            boolean truth = Character.toLowerCase(body.charAt(0)) == 't';
            return new RawQuestion(text, List.of(truth ? "True" : "False"), List.of(truth ? "False" : "True"));
        }
        var right = new ArrayList<String>();
        var wrong = new ArrayList<String>();
        int partlyRight = 0;
        String[] parts = body.replaceFirst("^# ?", "").split("(?=[=~])");
        for (String part : parts) {
            Matcher answer = ANSWER.matcher(part);
            if (!answer.matches() || (parts.length > 1 && answer.group(1).isEmpty())) {
                throw Text.refusal("Each answer of %s must begin with = or ~.", name);
            }
            double marks = Double.parseDouble(Objects.toString(answer.group(2), part.startsWith("~") ? "0" : "100"));
            (marks >= 100 ? right : wrong).add(answer.group(3));
            partlyRight += marks > 0 ? 1 : 0;
        }
        if (body.startsWith("#")) {
            return new RawQuestion(text, right.stream().map(this::exactNumber).toList(), List.of());
        }
        if (body.contains("~") && right.isEmpty() && partlyRight > 1) {
            throw new Unusable(name, "a multiple-answer question that needs several choices together");
        }
        if (body.contains("~")) {
            return new RawQuestion(
                    text,
                    right.stream().map(this::choice).toList(),
                    wrong.stream().map(this::choice).toList());
        }
        if (parts.length > 1 && Stream.of(parts).allMatch(part -> part.contains("->"))) {
            throw new Unusable(name, "a matching question");
        }
        return new RawQuestion(text, right.stream().map(this::typed).toList(), List.of());
    }

    /** A choice of which a browser shows nothing, such as {@code <br>}, is there for its own sake. */
    private String choice(String answer) {
        return StringUtils.defaultIfBlank(markup.render(answer), GiftText.plain(answer));
    }

    private String typed(String answer) {
        if (answer.replace("\\*", "").contains("*")) {
            throw new Unusable(name, "a question with the wildcard * in an answer");
        }
        return GiftText.plain(answer).replace("\\*", "*");
    }

    private String exactNumber(String answer) {
        Matcher numeric = NUMERIC.matcher(GiftText.plain(answer));
        if (!numeric.matches()) {
            throw Text.refusal("The answer %s of %s is not a number.", GiftText.plain(answer), name);
        }
        var number = new BigDecimal(numeric.group(1));
        BigDecimal exact = ":".equals(numeric.group(2)) ? BigDecimal.ZERO : number;
        if (numeric.group(2) != null && new BigDecimal(numeric.group(3)).compareTo(exact) != 0) {
            throw new Unusable(name, "a numeric question with a tolerance");
        }
        return number.stripTrailingZeros().toPlainString();
    }
}
