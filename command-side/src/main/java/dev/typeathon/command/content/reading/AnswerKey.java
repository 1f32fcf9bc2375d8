package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds which choices a row's right answer names.
 *
 * @param choices in order, with the empty ones, which keep their numbers
 */
record AnswerKey(List<String> choices) {
    private static final Pattern BETWEEN_TEXTS = Pattern.compile(" ?[|;,] ?");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile(" ?[|;,&/] ?| and |(?<=\\b\\w) (?=\\w\\b)");
    private static final Pattern NUMBER =
            Pattern.compile("(?:(?:option|choice|answer) ?)?\\(?(?:([a-z])|(\\d{1,2})(?:\\.0+)?)[.)]?");
    private static final Pattern LABELLED = Pattern.compile("(\\(?\\w[.)]) (.+)");

    /** Refuses a key such as 2 where one choice says 2 and another stands second. */
    List<String> eitherWay(String key) {
        List<String> spelled = spelled(key);
        List<String> numbered = numbered(key);
        if (!spelled.isEmpty() && !numbered.isEmpty() && !Set.copyOf(spelled).equals(Set.copyOf(numbered))) {
            throw new Refusal(
                    ("The right answer %s is ambiguous: it can be the choice that says so, or the choice in that place, %s. "
                                    + "Head its column \"answer text\" or \"answer number\", or say which it is.")
                            .formatted(Text.quote(key), Text.quote(String.join(", ", numbered))));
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
        return withText(key)
                .or(() -> labelled(key))
                .map(List::of)
                .orElseGet(() -> each(BETWEEN_TEXTS.split(key), this::withText));
    }

    private List<String> numbered(String key) {
        String plain = Normalizer.normalize(key, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return each(BETWEEN_NUMBERS.split(TabularData.whole(plain)), this::inPlace);
    }

    private Optional<String> withText(String text) {
        if (!text.isEmpty() && choices.contains(text)) {
            return Optional.of(text);
        }
        String wanted = loosely(text);
        List<String> alike = choices.stream()
                .filter(choice -> !choice.isEmpty() && loosely(choice).equals(wanted))
                .distinct()
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    /** Such as "B) Paris", where both halves agree. */
    private Optional<String> labelled(String key) {
        Matcher halves = LABELLED.matcher(key);
        return halves.matches()
                ? withText(halves.group(2))
                        .filter(choice -> numbered(halves.group(1)).contains(choice))
                : Optional.empty();
    }

    private Optional<String> inPlace(String label) {
        Matcher number = NUMBER.matcher(label);
        if (!number.matches()) {
            return Optional.empty();
        }
        int index = number.group(1) != null ? number.group(1).charAt(0) - 'a' : Integer.parseInt(number.group(2)) - 1;
        return index >= 0 && index < choices.size()
                ? Optional.of(choices.get(index)).filter(choice -> !choice.isEmpty())
                : Optional.empty();
    }

    private static String loosely(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('\u2019', '\'');
        return TabularData.whole(plain.endsWith(".") ? plain.substring(0, plain.length() - 1) : plain);
    }

    /** The choices that the parts name, or none unless every part names one. */
    private static List<String> each(String[] parts, Function<String, Optional<String>> choice) {
        List<String> named =
                Arrays.stream(parts).map(choice).flatMap(Optional::stream).toList();
        return named.size() == parts.length ? named : List.of();
    }

    private static List<String> found(String key, List<String> named, String how) {
        if (named.isEmpty()) {
            throw new Refusal("The right answer %s is not %s of any choice.".formatted(Text.quote(key), how));
        }
        return named;
    }
}
