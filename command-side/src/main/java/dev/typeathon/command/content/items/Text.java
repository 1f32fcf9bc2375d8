package dev.typeathon.command.content.items;

import dev.typeathon.command.CombiningMarks;
import dev.typeathon.command.Refusal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text without what nobody can see or type. */
public final class Text {
    private static final int LONGEST_QUOTED = 60;
    private static final Pattern UNSEEN = Pattern.compile(
            "\\e\\[[0-9;]*+m|[\\p{Cc}\\p{Cs}\\u00ad\\u200b\\u200e\\u200f\\u202a-\\u202e\\u2060\\ufeff&&[^\\s]]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private Text() {}

    /** One line in NFC, with single spaces. */
    public static String tidy(String text) {
        // Most cells are plain ASCII, and sparing them the patterns is most of the speed of reading.
        if (text.chars().allMatch(c -> c >= ' ' && c <= '~') && !text.contains("  ")) {
            return text.strip();
        }
        String spaced = SPACES.matcher(UNSEEN.matcher(text).replaceAll("")).replaceAll(" ");
        return Normalizer.normalize(CombiningMarks.mustBeFew(spaced.strip()), Normalizer.Form.NFC);
    }

    /** Tidies it, and refuses more characters than these, or one that was lost in a wrong encoding. */
    public static String checked(String what, String text, int longest) {
        String tidy = tidy(text);
        int length = tidy.codePointCount(0, tidy.length());
        if (length > longest) {
            throw new Refusal("%s has %s characters, and the limit is %s.".formatted(what, length, longest));
        }
        if (tidy.indexOf('\ufffd') >= 0) {
            throw refusal("%s has a character that could not be decoded. Type it again.", tidy);
        }
        return tidy;
    }

    /** A message in which each text among the values is quoted, and cut to enough to find it by. */
    public static String message(String format, Object... values) {
        return format.formatted(Stream.of(values)
                .map(value -> value instanceof CharSequence text ? quote(text.toString()) : value)
                .toArray());
    }

    public static Refusal refusal(String format, Object... values) {
        return new Refusal(message(format, values));
    }

    public static String quote(String text) {
        String tidy = tidy(text);
        boolean fits = tidy.codePointCount(0, tidy.length()) <= LONGEST_QUOTED;
        return '"' + (fits ? tidy : tidy.substring(0, tidy.offsetByCodePoints(0, LONGEST_QUOTED)) + "...") + '"';
    }
}
