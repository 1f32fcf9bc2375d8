package dev.typeathon.command.content.reading;

import dev.typeathon.command.Refusal;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Moodle's Aiken format: a question, its lettered choices, and a line such as {@code ANSWER: B}. */
final class Aiken {
    private static final Pattern CHOICE = Pattern.compile("([A-Za-z])[.)] ?(.*)");
    private static final Pattern ANSWER = Pattern.compile("answer ?: ?(.*)", Pattern.CASE_INSENSITIVE);
    private static final Pattern LETTERS = Pattern.compile("[.)]?(?: ?[,;] ?|$)");
    private static final Pattern ANY_ANSWER = Pattern.compile("(?im)^\\h*+answer ?:");
    private static final Pattern TWO_CHOICES = Pattern.compile("(?im)^\\h*+a[.)][^\\t\\n]*+\\s++b[.)]");
    private static final Pattern ANY_CHOICE = Pattern.compile("(?im)^\\h*+a[.)]");

    private final QuestionValidator validator;
    private final StringBuilder text = new StringBuilder();
    private final Map<String, String> choices = new LinkedHashMap<>();
    private int start;
    private boolean letterRepeated;
    private boolean atTop = true;

    private Aiken(QuestionValidator validator) {
        this.validator = validator;
    }

    static boolean recognises(String text) {
        return TWO_CHOICES.matcher(text).find()
                || (ANY_ANSWER.matcher(text).find() && ANY_CHOICE.matcher(text).find());
    }

    /** Returns the name of the format. */
    static String read(String text, QuestionValidator validator) {
        var reader = new Aiken(validator);
        Iterator<String> lines = text.lines().map(Text::tidy).iterator();
        String above = "";
        String line = "";
        int number = 0;
        for (boolean more = true; more; number++) {
            more = lines.hasNext();
            String below = more ? lines.next() : "";
            if (!line.isEmpty()) {
                reader.take(number, above, line, below);
            }
            above = line;
            line = below;
        }
        if (reader.isOpen()) {
            reader.dropUnfinished(reader.start);
        }
        return "Aiken";
    }

    private void take(int number, String above, String line, String below) {
        Matcher answer = ANSWER.matcher(line);
        Matcher choice = CHOICE.matcher(line);
        // "C. elegans is a" opens a question, if choice A comes next.
        boolean opensQuestion = choices.isEmpty() && below.matches("[Aa][.)].*");
        if (answer.matches()) {
            finish(number, answer.group(1));
        } else if (!choice.matches() || opensQuestion) {
            addText(number, line, above.isEmpty());
        } else if (isOpen()) {
            letterRepeated |= choices.put(choice.group(1).toUpperCase(Locale.ROOT), choice.group(2)) != null;
        } else {
            validator.collector().error(number, "This choice belongs to no question.");
        }
    }

    private void addText(int number, String line, boolean afterGap) {
        if (isOpen() && choices.isEmpty() && afterGap && atTop && text.indexOf("?") < 0) {
            validator.collector().note(start, "%s is taken as a title.".formatted(Text.quote(text.toString())));
            close();
        } else if (isOpen() && (afterGap || !choices.isEmpty())) {
            dropUnfinished(number);
        }
        if (!isOpen()) {
            start = number;
        }
        text.append(line).append(' ');
    }

    private void finish(int number, String key) {
        if (isOpen()) {
            validator.add(number, () -> question(key));
            close();
        } else {
            validator.collector().error(number, "This ANSWER belongs to no question.");
        }
    }

    private RawQuestion question(String key) {
        String name = Text.quote(text.toString());
        if (choices.size() < 2) {
            throw new Refusal("%s needs at least two choices.".formatted(name));
        }
        if (letterRepeated) {
            throw new Refusal("%s has two choices with the same letter.".formatted(name));
        }
        List<String> letters = List.of(LETTERS.split(key.toUpperCase(Locale.ROOT)));
        if (!choices.keySet().containsAll(letters)) {
            throw new Refusal("The ANSWER %s is not the letter of a choice of %s.".formatted(Text.quote(key), name));
        }
        Map<Boolean, List<String>> byRightness = choices.entrySet().stream()
                .collect(Collectors.groupingBy(
                        choice -> letters.contains(choice.getKey()),
                        Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return new RawQuestion(
                text.toString(), byRightness.getOrDefault(true, List.of()), byRightness.getOrDefault(false, List.of()));
    }

    private void dropUnfinished(int number) {
        validator
                .collector()
                .error(
                        number,
                        "%s, which begins on line %s, has no ANSWER line."
                                .formatted(Text.quote(text.toString()), start));
        close();
    }

    private boolean isOpen() {
        return start > 0;
    }

    private void close() {
        text.setLength(0);
        choices.clear();
        start = 0;
        letterRepeated = false;
        atTop = false;
    }
}
