package dev.typeathon.command.trivia;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@link Spelling} under rules 1, which forgive nearly all punctuation. Stored games are judged by it, so it stays. */
final class FirstSpelling {
    private static final Pattern ARTICLE = Pattern.compile("^[\\p{P} ]*(?:the|an?) +(?=[\\p{P} ]*[\\p{L}\\p{N}])");
    private static final Pattern POWER = Pattern.compile("(?<=\\d)(?=[⁰¹²³⁴⁵⁶⁷⁸⁹⁻])");
    private static final Pattern THOUSANDS = Pattern.compile("(?<![\\d.,])[1-9]\\d{0,2}(?:,\\d{3})+(?!\\d)");
    private static final Pattern BARE_POINT = Pattern.compile("(?<![\\p{L}\\p{N}.])\\.(?=\\d)");
    private static final Pattern SPACED_SIGN = Pattern.compile("(?<=[\\d=]|^) ?([-/:]) ?(?=\\d)");
    /** The group is punctuation with a meaning: within a number, a minus sign, the end of "C--", and symbols. */
    private static final Pattern PUNCTUATION = Pattern.compile(
            "((?<=\\d)[-.,:/](?=\\d)|(?<=\\de)-(?=\\d)|(?<![\\p{L}\\p{N}])-(?=\\p{Sc}?\\d)|-(?=-*$)|!(?==)|[#%*@])|[\\p{P}` ]");

    private FirstSpelling() {}

    static List<String> formsOf(String text) {
        String plain = PlainText.of(POWER.matcher(text).replaceAll("^"));
        // Spaces decide which punctuation is harmless, so "2, 3" meets "2,3" only in the form that keeps it all.
        return Stream.of(plain, ARTICLE.matcher(plain).replaceFirst(""))
                .flatMap(form -> Stream.of(squeeze(form), form.replace(" ", "")))
                .toList();
    }

    private static String squeeze(String plain) {
        // An answer such as "?:" or "&&" is nothing but its signs.
        if (plain.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return plain.replace(" ", "");
        }
        String numbers =
                THOUSANDS.matcher(plain).replaceAll(number -> number.group().replace(",", ""));
        numbers = BARE_POINT.matcher(numbers).replaceAll("0.");
        numbers = SPACED_SIGN.matcher(numbers).replaceAll("$1");
        return PUNCTUATION.matcher(numbers).replaceAll("$1");
    }
}
