package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Entities;

/**
 * The markups in which GIFT's text may be. As in Moodle, a question is HTML unless it is marked otherwise, its choices
 * are as it is, and its title and its typed answers are plain.
 */
enum GiftText {
    PLAIN,
    HTML,
    MARKDOWN;

    private static final String CONTROLS = "~=#{}:\\";

    /** Unicode keeps these code points for a program's own use. */
    private static final String STAND_INS = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6";

    private static final Pattern ESCAPE = Pattern.compile("\\\\([~=#{}:\\\\]|n(?!(?:eq|u|abla|otin)\\b))");
    private static final Pattern MARKER = Pattern.compile("^\\s*+\\[(html|markdown|plain|moodle)]");
    private static final Pattern EMPHASIS = Pattern.compile("`([^`]++)`|\\*\\*([^*]++)\\*\\*");

    /** Swaps each escaped character for a stand-in, so that every control character that is left has its meaning. */
    static String hideEscapes(String item) {
        Matcher escape = ESCAPE.matcher(item);
        return escape.replaceAll(each -> StringUtils.replaceChars(each.group(1), CONTROLS + "n", STAND_INS + " "));
    }

    static String plain(String hidden) {
        return Text.tidy(StringUtils.replaceChars(MARKER.matcher(hidden).replaceFirst(""), STAND_INS, CONTROLS));
    }

    GiftText orAsMarked(String text) {
        Matcher marker = MARKER.matcher(text);
        return marker.find() ? EnumUtils.getEnumIgnoreCase(GiftText.class, marker.group(1), HTML) : this;
    }

    String render(String hidden) {
        String text = plain(hidden);
        GiftText markup = orAsMarked(hidden);
        if (text.contains("@@PLUGINFILE@@") || (markup == MARKDOWN && text.contains("!["))) {
            throw new Unusable(text, "a question with embedded media");
        }
        String html = markup == MARKDOWN ? EMPHASIS.matcher(text).replaceAll(GiftText::unmarked) : text;
        return markup == PLAIN ? text : Html.text(html);
    }

    private static String unmarked(MatchResult span) {
        return span.group(1) == null ? "$2" : Matcher.quoteReplacement(Entities.escape(span.group(1)));
    }
}
