package dev.typeathon.command.trivia;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An answer without what does not change its meaning: letter case, spaces, accents and harmless punctuation. */
final class Spelling {
    /** What follows an A that names a note or a blood group: "A flat major", but not "a flat tyre". */
    private static final String NOTE =
            "(?:(?:major|minor|flat|sharp|natural|harmonic|melodic|dur|moll|positive|negative"
                    + "|pos|neg|rh|level|plus|minus)\\b[ -]?)++(?:$|\\P{L}|(?:chord|scale|key|triad|blood)\\b)";

    /** What follows an A that is one of several letters: "A and B", "a, b, c", "a squared". */
    private static final String LETTER =
            "(?:and|or|to|is|plus|minus|times|over|equals|squared|cubed)\\b|\\p{L}(?:[^\\p{L}]++\\p{L})*+\\P{L}*+$";

    private static final Pattern ARTICLE = Rewrite.compile(
            "^(['\"(. ]*+)(?:the|an|a(?! (?:%s|%s))) (?=['\".#]*+[\\p{L}\\p{N}])".formatted(NOTE, LETTER));

    /** Only its capital tells the hyphen of "V-2" from the minus of "v-2". */
    private static final Pattern MODEL =
            Rewrite.compile("(?<![^ ])(?![NXYZ].\\d\\b)(\\p{Lu})\\p{Pd}(?=\\d[^-+=*/^]*+$)");

    /** All but the one in a mixed number, such as "1 1/2". */
    private static final Pattern SPACE = Rewrite.compile("(?<!\\d) | (?!\\d++ ?/ ?\\d)");

    private Spelling() {}

    /** The ways to read it, such as with a leading article and without. */
    static List<String> formsOf(String text) {
        return Stream.of(text, MODEL.matcher(text).replaceAll("$1"))
                .distinct()
                .map(Notation::asTyped)
                .flatMap(typed -> Stream.of(typed, ARTICLE.matcher(typed).replaceFirst("$1")))
                .distinct()
                .flatMap(Spelling::readings)
                .distinct()
                .toList();
    }

    private static Stream<String> readings(String typed) {
        // Spaces decide which punctuation is harmless, so "2, 3" meets "2,3" only in the form that keeps it all.
        String whole = SPACE.matcher(typed).replaceAll("");
        // An answer such as "?:" is nothing but its signs.
        if (typed.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return Stream.of(whole);
        }
        String bare = Punctuation.withoutAsides(typed);
        return Stream.of(
                whole, Punctuation.meaningful(Numbers.byValue(bare)), Punctuation.meaningful(Numbers.byDigits(bare)));
    }
}
