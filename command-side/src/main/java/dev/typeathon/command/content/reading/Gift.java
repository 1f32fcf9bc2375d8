package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Moodle's GIFT format: items between empty lines, each with its answers in braces. */
final class Gift {
    private static final Pattern MARK = Pattern.compile(
            "(?im)\\{\\s*+([=~#]|(t|f|true|false)\\s*+[#}])|^\\h*+(::.{1,200}::|\\$CATEGORY:)|\\S ?\\{\\h*+}\\h*+$");
    private static final String GAPS = "(?:[^{}]*+\\{ ?[=~#][^{}]*+}(?!\\n.*\\{))++[^{}]*+";

    private Gift() {}

    static boolean recognises(Source source) {
        return MARK.matcher(source.text()).find();
    }

    static void read(Source source, QuestionValidator validator) {
        validator.collector().format("GIFT");
        var item = new TreeMap<Integer, String>();
        source.lines((raw, number) -> {
            String line = Text.tidy(raw);
            if (line.isEmpty() && !item.isEmpty()) {
                validator.add(item.firstKey(), () -> question(String.join("\n", item.values())));
                item.clear();
            } else if (!line.isEmpty() && !line.startsWith("//") && !line.startsWith("$CATEGORY:")) {
                item.put(number, line);
            }
        });
    }

    private static Question question(String item) {
        Text.checked("The item", item, Html.LONGEST);
        String hidden = GiftText.hideEscapes(item);
        String rest = hidden.startsWith("::") ? hidden.replaceFirst("(?s)^::.*?::", "") : hidden;
        String title = GiftText.plain(StringUtils.strip(StringUtils.removeEnd(hidden, rest), ":"));
        GiftText markup = GiftText.HTML.orAsMarked(rest);
        int open = rest.indexOf('{');
        int close = rest.indexOf('}');
        String name = title.isEmpty() ? GiftText.plain(open > 0 ? rest.substring(0, open) : rest) : title;
        if (open < 0 && close < 0) {
            throw new Unusable(name, "a description without answers");
        }
        if (open < 0 || close < open) {
            throw Text.refusal("The braces of %s do not pair up. An item cannot hold an empty line.", name);
        }
        if (rest.lastIndexOf('{') != open || rest.lastIndexOf('}') != close) {
            String advice = "%s has several pairs of braces. Part questions by an empty line, or write \\{ and \\}.";
            throw hidden.matches(GAPS) ? new Unusable(name, "a text with several gaps") : Text.refusal(advice, name);
        }
        String after = rest.substring(close + 1);
        String gap = after.isEmpty() || after.matches("(\\s|</\\w+>|<br ?/?>){0,99}") ? "" : "_____";
        try {
            String text = StringUtils.defaultIfBlank(markup.render(rest.substring(0, open) + gap + after), title);
            return new GiftAnswers(markup, name).question(text, rest.substring(open + 1, close));
        } catch (Unusable unusable) {
            throw unusable.named(name);
        }
    }
}
