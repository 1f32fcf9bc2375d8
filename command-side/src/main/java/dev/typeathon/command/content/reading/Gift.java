package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Moodle's GIFT format: items between empty lines, each with its answers in braces. */
final class Gift {
    private static final Pattern MARK = Pattern.compile(
            "(?im)\\{\\s*+([=~#]|(t|f|true|false)\\s*+[#}])|^\\h*+(::.{1,200}::|\\$CATEGORY:)|\\S ?\\{\\h*+}\\h*+$");
    private static final Pattern CARD = Pattern.compile("[^\\s=~/][^\\t{]*+\\t\\s*+[^\\s#{].*");
    private static final int OPENING_LINES = 200;
    private static final Pattern GAPS = Pattern.compile("(?:[^{}]*+\\{ ?[=~#][^{}]*+}(?!\\n.*\\{))++[^{}]*+");
    private static final String BLANK = "_____";

    private Gift() {}

    /** Cards about programming have braces too, so a text that is mostly cards is not GIFT. */
    static boolean recognises(String text) {
        List<String> opening = text.lines()
                .filter(line -> !line.isBlank())
                .limit(OPENING_LINES)
                .toList();
        return 2 * opening.stream().filter(CARD.asMatchPredicate()).count() <= opening.size()
                && MARK.matcher(text).find();
    }

    /** Returns the name of the format. */
    static String read(Source source, QuestionValidator validator) {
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
        return "GIFT";
    }

    private static RawQuestion question(String item) {
        String rest = GiftText.hideEscapes(Text.checked("The item", item, Html.LONGEST));
        int titleEnd = rest.startsWith("::") ? rest.indexOf("::", 2) : -1;
        String title = titleEnd < 0 ? "" : GiftText.plain(rest.substring(2, titleEnd));
        rest = rest.substring(titleEnd < 0 ? 0 : titleEnd + 2);
        GiftText markup = GiftText.HTML.orAsMarked(rest);
        int open = rest.indexOf('{');
        int close = rest.indexOf('}');
        String name = title.isEmpty() ? GiftText.plain(open > 0 ? rest.substring(0, open) : rest) : title;
        if (open < 0 && close < 0) {
            throw new Unusable(name, "a description without answers");
        }
        if (open < 0 || close < open) {
            throw new Refusal(
                    "The braces of %s do not pair up. An item cannot hold an empty line.".formatted(Text.quote(name)));
        }
        if (rest.lastIndexOf('{') != open || rest.lastIndexOf('}') != close) {
            if (GAPS.matcher(GiftText.hideEscapes(item)).matches()) {
                throw new Unusable(name, "a text with several gaps");
            }
            throw new Refusal(
                    "%s has more than one pair of braces. Put an empty line between questions, and \\ before a brace that is text."
                            .formatted(Text.quote(name)));
        }
        String after = rest.substring(close + 1);
        try {
            String text = markup.render(
                    rest.substring(0, open) + (after.matches("(\\s|</\\w+>|<br ?/?>){0,99}") ? "" : BLANK) + after);
            return new GiftAnswers(markup, name)
                    .question(text.isEmpty() ? title : text, rest.substring(open + 1, close));
        } catch (Unusable unusable) {
            throw unusable.named(name);
        }
    }
}
