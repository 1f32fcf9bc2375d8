package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** HTML as the text that a browser shows of it. */
final class Html {
    static final int LONGEST = 20_000;
    private static final String MEDIA = "img, audio, video, iframe, object, embed, svg, math";
    private static final Pattern TAG =
            Pattern.compile("<(?!!--|!\\[)(?:/?([A-Za-z][\\w:]*+)(?:\\s*+/?|\\s[^<>=]*+=[^<>]*+)>)?");
    private static final Pattern END_TAG = Pattern.compile("</([\\w:]++)");
    private static final Pattern UNCLOSED =
            Pattern.compile("(?i)<(br|hr|li|img|source|embed|meta|link|col|p(?=\\s))\\b.*");
    private static final String LEVEL = "0123456789+-−=()abcdefghijklmnoprstuvwxyz";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐ???ₑ??ₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥ?ₓ??";

    private Html() {}

    /** @throws Unusable if it shows a picture, a sound or a formula, which the text would lack */
    static String text(String html) {
        if (html.indexOf('<') < 0) {
            return html.indexOf('&') < 0 ? html : Parser.unescapeEntities(html, false);
        }
        Element body = Jsoup.parseBodyFragment(withoutFalseTags(Text.checked("The HTML", html, LONGEST)))
                .body();
        if (body.selectFirst(MEDIA) != null) {
            throw new Unusable(body.text(), "a question with embedded media");
        }
        body.select("rt, rp, title").remove();
        List<Element> shifted = new ArrayList<>(body.select("sup, sub, [style~=vertical-align: ?su(per|b)]"));
        Collections.reverse(shifted);
        shifted.forEach(inner -> inner.text(shifted(inner.wholeText(), inner.is("sup, [style*=super]"))));
        return body.text();
    }

    /** In Unicode's raised or lowered characters, or else as in {@code e^(iπ)}. Signs such as ° and ® stay. */
    static String shifted(String text, boolean raised) {
        String shifted = StringUtils.replaceChars(text, LEVEL, raised ? RAISED : LOWERED);
        boolean whole = shifted.matches("[\\p{Lm}\\p{No}\\p{S}\\p{Z}⁽⁾₍₎*ºª]*+");
        return whole ? shifted : "%s(%s)".formatted(raised ? "^" : "_", text);
    }

    /** A browser would hide the end of {@code List<String>} and of {@code a<b}, though their author meant them. */
    private static String withoutFalseTags(String html) {
        Set<String> closed =
                END_TAG.matcher(html).results().map(end -> end.group(1)).collect(Collectors.toSet());
        return TAG.matcher(html)
                .replaceAll(tag -> tag.group(1) != null
                                && (closed.contains(tag.group(1))
                                        || UNCLOSED.matcher(tag.group()).matches())
                        ? "$0"
                        : Matcher.quoteReplacement("&lt;" + tag.group().substring(1)));
    }
}
