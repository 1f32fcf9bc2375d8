package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Moodle's GIFT format: items between empty lines, each with its answers in braces. */
final class Gift {
    private static final Pattern MARK = Pattern.compile(
            "(?im)\\{\\s*+([=~#]|(t|f|true|false)\\s*+[#}])|^\\h*+(::.{1,200}::|\\$CATEGORY:)|\\S ?\\{\\h*+}\\h*+$");
    private static final Pattern CARD = Pattern.compile("[^\\s=~/][^\\t{]*+\\t\\s*+[^\\s#{].*");
    private static final int OPENING_LINES = 200;
    private static final int LONGEST_ITEM = 20_000;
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
    static String read(String text, QuestionValidator validator) {
        var item = new StringBuilder();
        int start = 0;
        int number = 0;
        for (Iterator<String> lines = Stream.concat(text.lines(), Stream.of("")).iterator(); lines.hasNext(); ) {
            String line = Text.tidy(lines.next());
            number++;
            if (line.isEmpty() && !item.isEmpty()) {
                validator.add(start, () -> question(item.toString()));
                item.setLength(0);
            } else if (!line.isEmpty() && !line.startsWith("//") && !line.startsWith("$CATEGORY:")) {
                start = item.isEmpty() ? number : start;
                item.append(line).append(' ');
            }
        }
        return "GIFT";
    }

    private static RawQuestion question(String item) {
        String rest = GiftText.hideEscapes(Limits.checkLength("The item", item, LONGEST_ITEM));
        String title = "";
        int titleEnd = rest.startsWith("::") ? rest.indexOf("::", 2) : -1;
        if (titleEnd >= 0) {
            title = GiftText.PLAIN.render(rest.substring(2, titleEnd));
            rest = rest.substring(titleEnd + 2);
        }
        GiftText markup = GiftText.PLAIN.orAsMarked(rest);
        int open = rest.indexOf('{');
        int close = rest.indexOf('}');
        String name = title.isEmpty() ? markup.render(open > 0 ? rest.substring(0, open) : rest) : title;
        if (open < 0 && close < 0) {
            throw Unusable.question(name, "a description without answers");
        }
        if (open < 0 || close < open) {
            throw new Refusal(
                    "The braces of %s do not pair up. An item cannot hold an empty line.".formatted(Text.quote(name)));
        }
        if (rest.lastIndexOf('{') != open || rest.lastIndexOf('}') != close) {
            throw new Refusal(
                    "%s has more than one pair of braces. Put an empty line between questions, and \\ before a brace that is text."
                            .formatted(Text.quote(name)));
        }
        if (markup.embedsMedia(rest)) {
            throw Unusable.question(name, "a question with media from Moodle");
        }
        String after = rest.substring(close + 1);
        String text =
                markup.render(rest.substring(0, open) + (markup.render(after).isEmpty() ? "" : BLANK + after));
        return new GiftAnswers(name, markup).question(text.isEmpty() ? title : text, rest.substring(open + 1, close));
    }
}
