package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What stands between a GIFT item's braces. Only answers worth full marks are right.
 *
 * @param name what to call the item in a message
 */
record GiftAnswers(GiftText markup, String name) {
    private static final String NUMBER = "[-+]?(?:\\d{1,30}(?:\\.\\d{1,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?";
    private static final Pattern NUMERIC = Pattern.compile("(%1$s)(?: ?(:|\\.\\.) ?(%1$s))?".formatted(NUMBER));
    private static final Pattern TRUTH = Pattern.compile("(?is)(t|true|f|false)\\s*(#.*)?");

    /** Its sign, its percentage of the marks, its text and its feedback. */
    private static final Pattern ANSWER = Pattern.compile("(?s)([=~]?)(?:\\s?%(-?\\d{1,3}(?:\\.\\d+)?)%)?([^#]*+).*");

    Question question(String text, String braced) {
        String body = StringUtils.substringBefore(braced, "####").strip();
        if (body.isEmpty()) {
            throw new Unusable(name, "an essay question");
        }
        if (TRUTH.matcher(body).matches()) {
            boolean truth = Character.toLowerCase(body.charAt(0)) == 't';
            return new Question(text, List.of(truth ? "True" : "False"), List.of(truth ? "False" : "True"), null);
        }
        boolean clicked = !body.startsWith("#") && body.contains("~");
        var right = new ArrayList<String>();
        var wrong = new ArrayList<String>();
        int partlyRight = 0;
        String[] parts = split(StringUtils.removeStart(body, "#").strip());
        if (!clicked && parts.length > 1 && Stream.of(parts).allMatch(part -> part.contains("->"))) {
            throw new Unusable(name, "a matching question");
        }
        for (String part : parts) {
            Matcher answer = ANSWER.matcher(part);
            if (!answer.matches() || (parts.length > 1 && answer.group(1).isEmpty())) {
                throw Text.refusal("Each answer of %s must begin with = or ~.", name);
            }
            if (clicked && part.strip().endsWith("#") && part.matches(".*\\b[A-G]#\\s*")) {
                throw Text.refusal("In %s, the # of %s would begin its feedback. Write \\# for the sign.", name, part);
            }
            double marks = NumberUtils.toDouble(answer.group(2), part.startsWith("~") ? 0 : 100);
            if (clicked) {
                (marks >= 100 ? right : wrong).add(choice(answer.group(3)));
            } else if (marks >= 100) {
                right.add(body.startsWith("#") ? exactNumber(answer.group(3)) : typed(answer.group(3)));
            }
            partlyRight += marks > 0 ? 1 : 0;
        }
        if (clicked && right.isEmpty() && partlyRight > 1) {
            throw new Unusable(name, "a multiple-answer question that needs several choices together");
        }
        return new Question(text, right, wrong, null);
    }

    /** Where spaces or line ends part the answers, the = of {@code 2+2=4} or {@code x = 2} begins none. */
    private static String[] split(String body) {
        String onOneLine = StringUtils.containsAny(body, " ~", " =") ? "(?=~|(?<=\\s)=)" : "(?=[~=])";
        return body.split(StringUtils.containsAny(body, "\n=", "\n~") ? "(?=~|(?<=\\n)=|(?<= )=\\S)" : onOneLine);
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
