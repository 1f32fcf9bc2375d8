package dev.typeathon.command.trivia;

import java.util.regex.Pattern;

/** Writes what is typeset as it would be typed: {@code x²} as {@code x^2}, {@code 1½} as {@code 1 1/2}, ١٢ as 12. */
final class Notation {
    static final String FUNCTION = "(?:sinh?|cosh?|tanh?|cot|sec|csc|log|ln|exp|sqrt|√)";

    private static final String RAISED =
            "[²³¹\\u2070-\\u207f\\u02b0-\\u02b8\\u02e0-\\u02e4\\u1d2c-\\u1d61\\u1d9b-\\u1dbf\\u2c7d]";
    private static final String LOWERED = "[\\u2080-\\u209c\\u1d62-\\u1d6a\\u2c7c]";

    private static final Rewrite TYPESET =
            Rewrite.of("(?=[¼-¾⅐-⅞])", " ").then(RAISED + "++", "^($0)").then(LOWERED + "++", "_($0)");

    private static final Rewrite PLAIN = Rewrite.of("[‘’‚′`]", "'")
            .then("[“”„«»]", "\"")
            .then("[،、]", ",")
            .then("٫", ".")
            .then("٬", "")
            .then("٪", "%")
            .then("∕", "/")
            .then(" ?([_^]) ?[({]([^(){}]++)[)}]", "$1($2)")
            .then("\\^\\((\\d++)\\)/_\\((\\d++)\\)", " $1/$2")
            // Ordinals and abbreviations, charges, and isotopes are raised, but are no powers.
            .then("\\^\\((st|nd|rd|th|e?re|er|e?me|lle|o)\\)|(?<=[\\div]|[ivx]x)\\^\\((e)\\)", "$1$2")
            .then("\\^\\((\\d*+[-+])\\)|\\^(\\d*+[-+])(?![\\p{L}\\d(.])", " $1$2")
            .then("^\\^\\(?(\\d++)\\)?(?=\\p{L})", "$1")
            // Brackets around one number or letter group nothing.
            .then("([_^])\\((-?(?:[\\d.,]++|\\p{L}))\\)|(_)\\((\\p{L}++)\\)", "$1$2$3$4")
            .then("(%s) ?\\(([\\d.]++|\\p{L})\\)(?![\\p{L}\\d^!])".formatted(FUNCTION), "$1 $2")
            // An index is as good on the line, as in H2O, unless it would join a number, as in 101₂.
            .then("(?<=[\\p{L})\\]])_(?=[\\p{L}\\d])", "");

    private static final Pattern DIGIT = Pattern.compile("[\\p{Nd}&&[^0-9]]");

    private Notation() {}

    static String asTyped(String text) {
        String plain = PlainText.of(TYPESET.apply(text));
        return PLAIN.apply(DIGIT.matcher(plain)
                        .replaceAll(digit ->
                                String.valueOf(Character.digit(digit.group().codePointAt(0), 10))))
                .strip();
    }
}
