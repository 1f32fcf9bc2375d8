package dev.typeathon.query.store;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes any text, such as a mistyped word, safe as a field's name. MongoDB reads a dot as a path and a dollar as an
 * operator, and cannot store a NUL. Those are percent-encoded, as is the percent sign; the empty text is a lone one.
 */
final class FieldNames {
    private static final String RESERVED = "%.$\0";
    private static final String EMPTY = "%";
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private FieldNames() {}

    static String encode(String text) {
        var name = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (RESERVED.indexOf(next) < 0) {
                name.append(next);
            } else {
                HEX.toHexDigits(name.append('%'), (byte) next);
            }
        }
        return text.isEmpty() ? EMPTY : name.toString();
    }

    static String decode(String name) {
        if (name.indexOf('%') < 0) {
            return name;
        }
        return name.equals(EMPTY)
                ? ""
                : ESCAPE.matcher(name)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(code.group(1)))));
    }
}
