package dev.typeathon.command.trivia;

import java.util.regex.Pattern;

/** Tells the signs of mathematics and code from those of prose, by what stands beside them. */
final class Punctuation {
    /** A letter on its own, as the x of "2x". In other scripts one letter can be a word. */
    private static final String LETTER = "[a-zα-ω]";

    private static final String AFTER_LETTER = "(?<=(?<!\\p{L})" + LETTER + " ?)";

    /** A number after a word is a label and no term, as in "Class 3-A". */
    private static final String AFTER_TERM = "(?:" + AFTER_LETTER + "|(?<=\\d ?)(?<!\\p{L}(?:\\p{L}{3} )?\\d{1,9} ?))";

    private static final String NO_WORD = "(?![ '-]?\\p{L}{2})";
    private static final String BEFORE_LETTER = "(?= ?\\d*+" + LETTER + "(?![\\p{L}\\d])" + NO_WORD + ")";
    private static final String UNIT =
            "(?:[kcdm][mgl]|mol|min|hr|hour|second|day|yr|year|ft|lb|gal|rad|kwh|mhz|pi|d[xytuv]|" + Notation.FUNCTION
                    + ")";

    /** In a formula these have a meaning wherever they stand. */
    private static final String IN_FORMULA =
            "[-/!:]|'(?!s\\b)|\\.(?=\\p{L}{2}|\\p{L}\\()|[,.“”](?=[^(\\[{]{0,80}[)\\]}])";

    private static final String ANYWHERE = String.join(
            "|",
            "[#%‰*@\\\\()\\[\\]{}]|::|(?<!\\p{L})_++|_++(?!\\p{L})",
            // Within a number, a date, a time or a ratio.
            "(?<=\\d)[^ ,;\\P{P}](?=\\d)|(?<=\\d ?)[-:·](?= ?\\d)|(?<=\\de)-(?=\\d)",
            // A sign, as in "-x" and "C--", but not the hyphen of a suffix, as in "-ing".
            "(?!^- ?(?!" + Notation.FUNCTION
                    + ")(?:ly|(?=.*[aeiou\\P{ASCII}])\\p{L}{2,})$)(?:^-|(?<![^ ,:-])-(?! ))|-(?=-*+$)",
            // Between terms, but not in "3-D" or "b-52".
            AFTER_TERM + "(?!-d\\b(?<=\\d..))[-:]" + BEFORE_LETTER,
            AFTER_LETTER + "(?:[-:](?= ?\\d(?![\\p{L}\\d]))|(?<=\\d.|[nxyz ])-(?= ?\\d))",
            "(?<=\\d ?|\\b" + LETTER + " ?)-(?= ?(?:" + Notation.FUNCTION + "|pi)\\b)",
            // Only between two words, as in "AC/DC", does a slash not divide.
            "(?<![\\p{L}\\p{M}]{2}\\.? ?)/|/(?! ?[\\p{L}\\p{M}]{2})|/(?= ?" + UNIT + "\\d?\\b)",
            // Primes and factorials, but not "I'm", "1980's" or "Guns N' Roses".
            AFTER_LETTER + "(?<! )'++(?![sdmt]\\b)" + NO_WORD + "|(?<=\\d)'++(?!s\\b)",
            AFTER_TERM + "(?<!\\p{L}{2} \\p{L})!++(?!\\p{L}{2})|(?<![^ ])!(?=[\\p{L}\\d])");

    /** It has a bracket or an operator, or no word: "xy-z", "ab - c". */
    private static final Pattern FORMULA = Rewrite.compile("[(\\[{)\\]}=^<>≤≥×÷√]|[\\p{L}\\d] ?[+*] ?[\\p{L}\\d]"
            + "|^[xyz\\d /-]++$|^(?!.*(?:[a-z]{3}|\\P{ASCII})).* - ");

    private static final Rewrite FORMULA_SIGNS = keeping(ANYWHERE + "|" + IN_FORMULA);
    private static final Rewrite PROSE_SIGNS = keeping(ANYWHERE);

    private static final Rewrite QUOTES = Rewrite.of(
                    "(?<![\\p{L}\\d)'\"])(['\"])(?!\\d\\ds?\\b(?!'))(.{1,300}?)\\1(?![\\p{L}\\d])", "“$2”")
            .then("\"", "''");

    private static final Pattern WORD = Rewrite.compile("(?![xyz]{2}|" + Notation.FUNCTION + "\\b)\\b\\p{L}{2}");

    /** Brackets that stand apart, around no formula: "Mercury (planet)", but not "f(x)" or "sin (x+1)". */
    private static final Rewrite ASIDES = Rewrite.of(
                    "(?<![a-zα-ω\\d)\\]_^/*+=-]|(?<!\\+)[/*+=] )(?:\\(([^()\\[\\]=^+*<>]++)\\)|\\[([\\p{L} ]{3,})\\])(?![(^\\d!]|"
                            + LETTER + "\\b)",
                    " $1$2 ")
            .then("(?<=\\p{L}{3})\\(([iv]{2,4}|e?s)\\)", " $1 ");

    private Punctuation() {}

    /** Without the brackets of prose, and with its quotation marks told from primes. */
    static String withoutAsides(String text) {
        String quoted = QUOTES.apply(text);
        return WORD.matcher(text).find()
                ? ASIDES.apply(quoted).replaceAll(" +", " ").strip()
                : quoted;
    }

    /** Without harmless punctuation, and with no space but between two numbers. */
    static String meaningful(String text) {
        return (FORMULA.matcher(text).find() ? FORMULA_SIGNS : PROSE_SIGNS).apply(text.replace(';', ','));
    }

    private static Rewrite keeping(String meaningful) {
        return Rewrite.of("(?=\\p{P})(?:(" + meaningful + ")|.)", "$1 ")
                .then("(?<=\\d) ++(?=\\d)", "\n")
                .then(" ", "");
    }
}
