package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import org.apache.commons.text.StringEscapeUtils;

/** HTML's character references. */
final class Entities {
    private Entities() {}

    static String resolve(String html) {
        try {
            return html.indexOf('&') < 0 ? html : StringEscapeUtils.unescapeHtml4(html.replace("&apos;", "'"));
        } catch (IllegalArgumentException e) {
            throw new Refusal("%s refers to a character that does not exist.".formatted(Text.quote(html)));
        }
    }
}
