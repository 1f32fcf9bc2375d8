package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** HTML as the text that a browser shows of it. */
final class Html {
    static final int LONGEST = 20_000;
    static final Pattern SIGNS = Pattern.compile(
            "\\S&nbsp;|[\\p{L}\\d?.](</(div|span|[pbiu]|su[pb])>|<br ?/?>)|<(img|a) \\w+=|\\[sound:|\\{\\{c1::");
    private static final String MEDIA = "img, audio, video, iframe, object, embed, svg, math";
    private static final Pattern TAG = Pattern.compile(
            "<(?!!--|!\\[)(?:/?([A-Za-z][\\w:]*+)(?:\\s*+/?|\\s[^<>=]*+=[^<>]*+)>(?! tag\\b| element\\b))?");
    private static final Pattern END_TAG = Pattern.compile("</([\\w:]++)");
    private static final String UNCLOSED = "(?is)<(br|hr|li|col|(img|source|embed|meta|link|p)\\s+)\\b.*";
    private static final String LEVEL = "0123456789+-−–=()abcdefghijklmnoprstuvwxyz";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐ???ₑ??ₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥ?ₓ??";

    private Html() {}

    /** @throws Unusable if it shows a picture, a sound or a formula, which the text would lack */
    static String text(String html) {
        if (html.indexOf('<') < 0) {
            return html.indexOf('&') < 0 ? html : Parser.unescapeEntities(html, true);
        }
        Element body = Jsoup.parseBodyFragment(withoutFalseTags(Text.checked("The HTML", html, LONGEST)))
                .body();
        if (body.selectFirst(MEDIA) != null) {
            throw new Unusable(StringUtils.defaultIfBlank(body.text(), html), "a question with embedded media");
        }
        body.select("rt, rp, title, [style~=display: ?none]").remove();
        body.select("ol > li").forEach(item -> item.prependText((item.elementSiblingIndex() + 1) + ". "));
        var shifted = new ArrayList<>(body.select("sup, sub, [style~=vertical-align: ?su(per|b)]"));
        Collections.reverse(shifted);
        shifted.forEach(inner -> inner.text(shifted(inner.wholeText(), inner.is("sup, [style*=super]"))));
        return body.text();
    }

    /** In Unicode's raised or lowered characters, or else as in {@code e^(iπ)}. Signs such as ° and ® stay. */
    static String shifted(String text, boolean raised) {
        Text.checked("A raised or lowered text", text, 300);
        String shifted = StringUtils.replaceChars(text, LEVEL, raised ? RAISED : LOWERED);
        boolean whole = shifted.matches("[\\p{Lm}\\p{No}\\p{S}\\p{Z}⁽⁾₍₎*ºª]*+");
        return whole && !StringUtils.containsAny(text, RAISED) ? shifted : (raised ? "^(" : "_(") + text + ")";
    }

    /** A browser would hide the end of {@code List<String>} and of {@code a<b}, though their author meant them. */
    private static String withoutFalseTags(String html) {
        var closed = new TreeSet<String>(String.CASE_INSENSITIVE_ORDER);
        END_TAG.matcher(html).results().forEach(end -> closed.add(end.group(1)));
        return TAG.matcher(html).replaceAll(tag -> {
            boolean real = tag.group(1) != null
                    && (closed.contains(tag.group(1)) || tag.group().matches(UNCLOSED));
            return Matcher.quoteReplacement(real ? tag.group() : tag.group().replace("<", "&lt;"));
        });
    }
}
