package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Finds which choices a question's right answer names.
 *
 * @param choices in order, with the empty ones, which keep their numbers
 */
record AnswerKey(List<String> choices) {
    private static final int TOO_MANY = 11;
    private static final Pattern BETWEEN_TEXTS = Pattern.compile(" ?[|;,] ?");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile(" ?[|;,&/] ?| and |(?<=\\b\\w) (?=\\w\\b)");
    private static final Pattern NUMBER =
            Pattern.compile("(?:(?:option|choice|answer) ?)?\\(?([a-z]|\\d\\d?)(?:\\.0+)?[.)]?");

    /** Such as "B) Paris", "B - Paris" or "B (Paris)". */
    private static final Pattern LABELLED = Pattern.compile("\\(?(\\w)(?:(?:[.):]| [-–—]) ?(.+)| \\((.+)\\))");

    /** Refuses a key such as 2 where one choice says 2 and another stands second. */
    List<String> eitherWay(String key) {
        List<String> spelled = spelled(key);
        List<String> numbered = numbered(key);
        if (!spelled.isEmpty() && !numbered.isEmpty() && !Set.copyOf(spelled).equals(Set.copyOf(numbered))) {
            String doubt = "The right answer %s is ambiguous: a choice says so, and %s stands in that place. ";
            throw Text.refusal(doubt + "Head its column \"answer text\" or \"answer number\".", key, numbered.get(0));
        }
        return found(key, spelled.isEmpty() ? numbered : spelled, "the text, letter or number");
    }

    List<String> byText(String key) {
        return found(key, spelled(key), "the text");
    }

    List<String> byNumber(String key) {
        return found(key, numbered(key), "the letter or number");
    }

    List<String> others(List<String> right) {
        Stream<String> filled = choices.stream().filter(StringUtils::isNotEmpty);
        return filled.filter(choice -> !right.contains(choice)).toList();
    }

    private List<String> spelled(String key) {
        Matcher halves = LABELLED.matcher(key);
        String whole = withText(key);
        if (whole.isEmpty() && halves.matches()) {
            String text = withText(halves.replaceFirst("$2$3"));
            whole = numbered(halves.replaceFirst("$1")).contains(text) ? text : "";
        }
        return whole.isEmpty() ? each(BETWEEN_TEXTS.splitAsStream(key), this::withText) : List.of(whole);
    }

    private List<String> numbered(String key) {
        return each(BETWEEN_NUMBERS.splitAsStream(loosely(key)), label -> {
            Matcher number = NUMBER.matcher(label);
            String name = number.matches() ? number.group(1) : "0";
            int place = NumberUtils.toInt(name, name.charAt(0) - 'a' + 1);
            return place < 1 || place > choices.size() ? "" : choices.get(place - 1);
        });
    }

    /** Empty unless exactly one choice has it. */
    private String withText(String text) {
        String loose = loosely(text);
        Stream<String> alike = choices.stream().distinct().filter(choice -> loose.equals(loosely(choice)));
        return choices.contains(text) ? text : alike.reduce((one, other) -> "").orElse("");
    }

    private static String loosely(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return TableReader.whole(StringUtils.removeEnd(plain.replace('\u2019', '\''), "."));
    }

    /** The choices that the parts name, or none unless every part names one. */
    private static List<String> each(Stream<String> parts, Function<String, String> choice) {
        List<String> named = parts.map(choice).limit(TOO_MANY).toList();
        return named.size() == TOO_MANY || named.contains("") ? List.of() : named;
    }

    private static List<String> found(String key, List<String> named, String how) {
        if (named.isEmpty()) {
            throw Text.refusal("The right answer %s is not " + how + " of any choice.", key);
        }
        return named;
    }
}
