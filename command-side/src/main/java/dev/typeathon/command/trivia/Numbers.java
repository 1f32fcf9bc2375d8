package dev.typeathon.command.trivia;

import java.util.regex.Pattern;

/** Writes the numbers in an answer in one way, whichever country's way they came in. */
final class Numbers {
    private static final String START = "(?<!\\d|\\d[.,])";
    private static final String END = "(?![.,]?\\d)";

    /** In "(1,5)" the comma parts two numbers, unless a semicolon does that, as in "(1,5; 2)". */
    private static final Rewrite LISTS = Rewrite.of("(?<!;[^(\\[{]{0,40}),(?=\\d[^(\\[{;]{0,80}[)\\]}\\[])", ", ")
            .then("(?<![\\p{L}\\p{N}.])\\.(?=\\d)", "0.");

    /** A single point is a decimal one, so points group only where there are two, or a decimal comma follows. */
    private static final Pattern GROUPED = Pattern.compile(START
            + "(?!\\d++\\.\\d++" + END + ")"
            + "([1-9]\\d{0,2}([,.' ])(?:\\d\\d,(?=\\d))*+\\d{3}(?:\\2\\d{3}(?!\\d))*+)(?!\\2\\d)((?:[.,]\\d++)?)"
            + END + "(?<! \\d{3}(?=/\\d))");

    private static final Rewrite DECIMAL_COMMA = Rewrite.of(START + "(\\d++),(\\d++)" + END, "$1.$2");

    /** After a word it is likely a version, and Python 3.10 is not Python 3.1. */
    private static final Rewrite TRAILING_ZEROS = Rewrite.of(START + "(\\d++)\\.0++" + END, "$1")
            .then(START + "(?<!\\p{L}{3} ?)(\\d++\\.\\d*?[1-9])0++" + END, "$1");

    private Numbers() {}

    /** "1,000" is 1000, and "2,50" is 2.5. */
    static String byValue(String text) {
        String ungrouped = GROUPED.matcher(LISTS.apply(text))
                .replaceAll(number -> number.group(1).replace(number.group(2), "") + number.group(3));
        return TRAILING_ZEROS.apply(DECIMAL_COMMA.apply(ungrouped));
    }

    /** "3,142" may as well be 3.142. Zeros stay here, or "1,000" would be 1. */
    static String byDigits(String text) {
        return DECIMAL_COMMA.apply(LISTS.apply(text));
    }
}
