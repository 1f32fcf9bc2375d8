package dev.typeathon.command.trivia;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An answer without what does not change its meaning: letter case, spaces, accents and harmless punctuation.
 *
 * @param forms the ways to read it, such as with a leading article and without
 */
record Spelling(List<String> forms) {
    private static final Pattern ARTICLE = Pattern.compile("^[\\p{P} ]*(?:the|an?) +(?=[\\p{P} ]*[\\p{L}\\p{N}])");
    private static final Pattern POWER = Pattern.compile("(?<=\\d)(?=[⁰¹²³⁴⁵⁶⁷⁸⁹⁻])");
    /** Marks that decorate a letter. Those that make another letter, as in Japanese or Hindi, are not among them. */
    private static final Pattern ACCENT = Pattern.compile(
            "(?<=\\p{L})[\\u0300-\\u036f\\u0591-\\u05bd\\u05bf-\\u05c2\\u064b-\\u0652]+|[\\p{Cf}\\ufe0f]");

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern THOUSANDS = Pattern.compile("(?<![\\d.,])[1-9]\\d{0,2}(?:,\\d{3})+(?!\\d)");
    private static final Pattern BARE_POINT = Pattern.compile("(?<![\\p{L}\\p{N}.])\\.(?=\\d)");
    private static final Pattern SPACED_SIGN = Pattern.compile("(?<=[\\d=]|^) ?([-/:]) ?(?=\\d)");
    /** The group is punctuation with a meaning: within a number, a minus sign, the end of "C--", and symbols. */
    private static final Pattern PUNCTUATION = Pattern.compile(
            "((?<=\\d)[-.,:/](?=\\d)|(?<=\\de)-(?=\\d)|(?<![\\p{L}\\p{N}])-(?=\\p{Sc}?\\d)|-(?=-*$)|!(?==)|[#%*@])|[\\p{P}` ]");

    /** Letters and signs that Unicode does not take apart, as people type them. */
    private static final Map<String, String> PLAIN = Map.ofEntries(
            Map.entry("ß", "ss"),
            Map.entry("æ", "ae"),
            Map.entry("œ", "oe"),
            Map.entry("ø", "o"),
            Map.entry("ł", "l"),
            Map.entry("đ", "d"),
            Map.entry("ð", "d"),
            Map.entry("þ", "th"),
            Map.entry("ı", "i"),
            Map.entry("ς", "σ"),
            Map.entry("♯", "#"),
            Map.entry("♭", "b"),
            Map.entry("⁄", "/"),
            Map.entry("ʻ", "'"),
            Map.entry("ʼ", "'"),
            Map.entry("&", "and"));

    static Spelling of(String text) {
        String plain = plain(text);
        // Spaces decide which punctuation is harmless, so "2, 3" meets "2,3" only in the form that keeps it all.
        return new Spelling(Stream.of(plain, ARTICLE.matcher(plain).replaceFirst(""))
                .flatMap(form -> Stream.of(squeeze(form), form.replace(" ", "")))
                .toList());
    }

    boolean matches(Spelling other) {
        return !Collections.disjoint(forms, other.forms);
    }

    private static String plain(String text) {
        String marked = POWER.matcher(text.replace('´', '\'')).replaceAll("^");
        String apart = Normalizer.normalize(marked, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        String letters = ACCENT.matcher(apart)
                .replaceAll("")
                .codePoints()
                .mapToObj(Character::toString)
                .map(letter -> PLAIN.getOrDefault(letter, letter))
                .collect(Collectors.joining());
        return SPACES.matcher(DASH.matcher(letters).replaceAll("-"))
                .replaceAll(" ")
                .strip();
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
