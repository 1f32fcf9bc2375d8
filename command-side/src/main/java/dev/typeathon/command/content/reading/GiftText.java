package dev.typeathon.command.content.reading;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The markups in which GIFT's text may be, each rendered as plain text. */
enum GiftText {
    PLAIN,
    HTML,
    MARKDOWN;

    private static final String CONTROLS = "~=#{}:\\";

    /** Unicode keeps the code points from here on for a program's own use. */
    private static final char STAND_INS = '\ufdd0';

    private static final Pattern ESCAPE = Pattern.compile("\\\\([~=#{}:\\\\n])");
    private static final Pattern MARKER = Pattern.compile("\\s*+\\[(html|markdown|plain|moodle)]");
    private static final Pattern BREAK = Pattern.compile("(?i)</?(p|br|div|li|tr|td|h\\d)\\b[^<>]*+>");
    private static final Pattern TAG = Pattern.compile("</?[A-Za-z][^<>]*+>");
    private static final Pattern EMPHASIS = Pattern.compile("(\\*\\*|`)([^*`]++)\\1");
    private static final Pattern MEDIA = Pattern.compile("(?i)<(img|audio|video)\\b");

    /** Swaps each escaped character for a stand-in, so that every control character that is left has its meaning. */
    static String hideEscapes(String item) {
        return ESCAPE.matcher(item).replaceAll(escape -> {
            int control = CONTROLS.indexOf(escape.group(1));
            return control < 0 ? " " : String.valueOf((char) (STAND_INS + control));
        });
    }

    GiftText orAsMarked(String text) {
        Matcher marker = MARKER.matcher(text);
        if (!marker.lookingAt()) {
            return this;
        }
        return switch (marker.group(1)) {
            case "html" -> HTML;
            case "markdown" -> MARKDOWN;
            default -> PLAIN;
        };
    }

    boolean embedsMedia(String text) {
        return text.contains("@@PLUGINFILE@@")
                || (this == HTML && MEDIA.matcher(text).find());
    }

    String render(String hidden) {
        Matcher marker = MARKER.matcher(hidden);
        String text = marker.lookingAt() ? hidden.substring(marker.end()) : hidden;
        for (int control = 0; control < CONTROLS.length(); control++) {
            text = text.replace((char) (STAND_INS + control), CONTROLS.charAt(control));
        }
        return Text.tidy(
                switch (orAsMarked(hidden)) {
                    case PLAIN -> text;
                    case HTML ->
                        Entities.resolve(
                                TAG.matcher(BREAK.matcher(text).replaceAll(" ")).replaceAll(""));
                    case MARKDOWN -> EMPHASIS.matcher(text).replaceAll("$2");
                });
    }
}
