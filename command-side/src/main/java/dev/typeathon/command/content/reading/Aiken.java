package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.content.items.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Moodle's Aiken format: a question, its lettered choices, and a line such as {@code ANSWER: B}. */
final class Aiken {
    private static final Pattern CHOICE = Pattern.compile("([A-Za-z])[.)] ?(.*)");
    private static final Pattern ANSWER = Pattern.compile("(?i)(?:correct )?answer ?: ?(.*)");
    private static final Pattern KEY_WITH_TEXT =
            Pattern.compile("\\(?([A-Za-z])(?:[.):]| [-–—]| (?=\\()) ?(?:\\((.+)\\)|(.+))");
    private static final Pattern MARK =
            Pattern.compile("(?im)^\\h*+a[.)](?:[^\\t\\n]*+\\s++b[.)]|(?s:.{0,2000}?)^\\h*+answer ?:)");

    private final QuestionValidator validator;
    private final StringBuilder text = new StringBuilder();
    private final Map<Character, String> choices = new HashMap<>();
    private int start;
    private boolean letterRepeated;
    private boolean atTop = true;
    private String above = "";
    private String line = "";

    private Aiken(QuestionValidator validator) {
        this.validator = validator;
    }

    static boolean recognises(String text) {
        return MARK.matcher(text).find();
    }

    /** Returns the name of the format. */
    static String read(Source source, QuestionValidator validator) {
        var reader = new Aiken(validator);
        source.lines((below, number) -> reader.take(number - 1, Text.tidy(below)));
        if (reader.start > 0) {
            reader.dropUnfinished(reader.start);
        }
        return "Aiken";
    }

    private void take(int number, String below) {
        Matcher answer = ANSWER.matcher(line);
        Matcher choice = CHOICE.matcher(line);
        // "C. elegans is a" opens a question, if choice A comes next.
        boolean chosen = choice.matches() && !(choices.isEmpty() && below.matches("[Aa][.)].*"));
        if (start == 0 && (chosen || answer.matches())) {
            validator
                    .collector()
                    .error(number, "This %s belongs to no question.".formatted(chosen ? "choice" : "ANSWER"));
        } else if (answer.matches()) {
            validator.add(number, () -> question(answer.group(1)));
            close();
        } else if (chosen) {
            letterRepeated |= choices.put(Character.toUpperCase(line.charAt(0)), choice.group(2)) != null;
        } else if (!line.isEmpty()) {
            addText(number);
        }
        above = line;
        line = below;
    }

    private void addText(int number) {
        if (start > 0 && choices.isEmpty() && above.isEmpty() && atTop && text.indexOf("?") < 0) {
            validator.collector().note(start, "%s is taken as a title.".formatted(Text.quote(text.toString())));
            close();
        } else if (start > 0 && (above.isEmpty() || !choices.isEmpty())) {
            dropUnfinished(number);
        }
        start = start == 0 ? number : start;
        text.append(line).append(' ');
    }

    /** The key is letters, or a choice's text, or both if they agree. */
    private RawQuestion question(String key) {
        if (choices.size() < 2 || letterRepeated) {
            throw new Refusal(
                    "%s needs at least two choices, each with its own letter.".formatted(Text.quote(text.toString())));
        }
        List<String> lettered = IntStream.rangeClosed('A', 'Z')
                .mapToObj(letter -> choices.getOrDefault((char) letter, ""))
                .toList();
        var finder = new AnswerKey(lettered);
        Matcher both = KEY_WITH_TEXT.matcher(key);
        List<String> right = key.matches("(?i)(?:\\(?[a-z][.)]?(?: ?[,;] ?|$)){1,26}")
                ? finder.byNumber(key)
                : finder.byText(both.matches() && !lettered.contains(key) ? both.replaceFirst("$1) $2$3") : key);
        return new RawQuestion(
                text.toString(),
                right,
                lettered.stream()
                        .filter(choice -> !choice.isEmpty() && !right.contains(choice))
                        .toList());
    }

    private void dropUnfinished(int number) {
        String name = Text.quote(text.toString());
        validator.collector().error(number, "%s, which begins on line %s, has no ANSWER line.".formatted(name, start));
        close();
    }

    private void close() {
        text.setLength(0);
        choices.clear();
        start = 0;
        letterRepeated = false;
        atTop = false;
    }
}
