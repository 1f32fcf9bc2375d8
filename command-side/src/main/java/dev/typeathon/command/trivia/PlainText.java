package dev.typeathon.command.trivia;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Text in lower case, without accents, and with one kind of dash and space. Every version of the rules depends on it. */
final class PlainText {
    /** Marks that decorate a letter. Those that make another letter, as in Japanese or Hindi, are not among them. */
    private static final Pattern ACCENT = Pattern.compile(
            "(?<=\\p{L})[\\u0300-\\u036f\\u0591-\\u05bd\\u05bf-\\u05c2\\u064b-\\u0652]+|[\\p{Cf}\\ufe0f]");

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");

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

    private PlainText() {}

    static String of(String text) {
        String apart = Normalizer.normalize(text.replace('´', '\''), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT);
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
}
