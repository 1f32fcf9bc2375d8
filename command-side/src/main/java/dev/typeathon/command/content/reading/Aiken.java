package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moodle's Aiken format: a question, its lettered choices, and a line such as {@code ANSWER: B}. */
final class Aiken {
    private static final Pattern CHOICE = Pattern.compile("([A-Za-z])[.)] ?(.*)");
    private static final Pattern ANSWER = Pattern.compile("(?i)(?:correct )?answer ?: ?(.*)");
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

    Aiken(QuestionValidator validator) {
        this.validator = validator;
    }

    static boolean recognises(Source source) {
        return MARK.matcher(source.text()).find();
    }

    void read(Source source) {
        validator.collector().format("Aiken");
        source.lines((below, number) -> take(number - 1, Text.tidy(below)));
        if (start > 0) {
            dropUnfinished(start);
        }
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
            validator.collector().note(start, "%s is taken as a title.", text);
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
            throw Text.refusal("%s needs at least two choices, each with its own letter.", text);
        }
        var lettered = new ArrayList<String>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            lettered.add(choices.getOrDefault(letter, ""));
        }
        boolean letters = key.matches("(?i)(?:\\(?[a-z][.)]?(?: ?[,;] ?|$)){1,26}");
        List<String> right = letters ? new AnswerKey(lettered).byNumber(key) : new AnswerKey(lettered).byText(key);
        return new RawQuestion(text.toString(), right, RawQuestion.others(lettered, right));
    }

    private void dropUnfinished(int number) {
        String fault = Text.message("%s, which begins on line %s, has no ANSWER line.", text, start);
        validator.collector().error(number, fault);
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
