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

/**
 * Finds which choices a question's right answer names.
 *
 * @param choices in order, with the empty ones, which keep their numbers
 */
record AnswerKey(List<String> choices) {
    private static final Pattern BETWEEN_TEXTS = Pattern.compile(" ?[|;,] ?");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile(" ?[|;,&/] ?| and |(?<=\\b\\w) (?=\\w\\b)");
    private static final Pattern NUMBER =
            Pattern.compile("(?:(?:option|choice|answer) ?)?\\(?(?:([a-z])|(\\d\\d?)(?:\\.0+)?)[.)]?");

    /** Such as "B) Paris", "B - Paris" or "B (Paris)". */
    private static final Pattern LABELLED = Pattern.compile("\\(?(\\w)(?:(?:[.):]| [-–—]) ?(.+)| \\((.+)\\))");

    /** Refuses a key such as 2 where one choice says 2 and another stands second. */
    List<String> eitherWay(String key) {
        List<String> spelled = spelled(key);
        List<String> numbered = numbered(key);
        if (!spelled.isEmpty() && !numbered.isEmpty() && !Set.copyOf(spelled).equals(Set.copyOf(numbered))) {
            String doubt =
                    "The right answer %s is ambiguous: it can be the choice that says so, or the one in that place, %s. ";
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

    private List<String> spelled(String key) {
        Matcher halves = LABELLED.matcher(key);
        boolean agree =
                halves.matches() && withText(halves.replaceFirst("$2$3")).equals(numbered(halves.replaceFirst("$1")));
        List<String> whole = withText(key).isEmpty() && agree ? numbered(halves.replaceFirst("$1")) : withText(key);
        return whole.isEmpty() ? each(BETWEEN_TEXTS.split(key), this::withText) : whole;
    }

    private List<String> numbered(String key) {
        return each(BETWEEN_NUMBERS.split(loosely(key)), label -> {
            Matcher name = NUMBER.matcher(label);
            int place = !name.matches()
                    ? 0
                    : name.group(1) == null
                            ? Integer.parseInt(name.group(2))
                            : name.group(1).charAt(0) - 'a' + 1;
            return place < 1 || place > choices.size() ? List.of() : choices.subList(place - 1, place);
        });
    }

    private List<String> withText(String text) {
        Stream<String> alike = choices.stream().filter(choice -> loosely(choice).equals(loosely(text)));
        List<String> found =
                choices.contains(text) ? List.of(text) : alike.distinct().toList();
        return found.size() == 1 && !text.isEmpty() ? found : List.of();
    }

    private static String loosely(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return TableReader.whole(StringUtils.removeEnd(plain.replace('\u2019', '\''), "."));
    }

    /** The choices that the parts name, or none unless every part names one. */
    private static List<String> each(String[] parts, Function<String, List<String>> choice) {
        List<String> named = Stream.of(parts).map(choice).flatMap(List::stream).toList();
        return named.size() == parts.length && !named.contains("") ? named : List.of();
    }

    private static List<String> found(String key, List<String> named, String how) {
        if (named.isEmpty()) {
            throw Text.refusal("The right answer %s is not " + how + " of any choice.", key);
        }
        return named;
    }
}
