package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;
import dev.typeathon.events.content.Question;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moodle's Aiken format: a question, its lettered choices, and a line such as {@code ANSWER: B}. */
final class Aiken {
    private static final Pattern CHOICE = Pattern.compile("([A-Za-z])[.)](?![a-z]\\.) ?(.*)");
    private static final Pattern ANSWER = Pattern.compile("(?i)(?:correct )?answer ?: ?(.*)");
    private static final Pattern FIRST_CHOICE = Pattern.compile("[Aa][.)].*");
    private static final Pattern FEEDBACK = Pattern.compile("(?i)(explanation|feedback|rationale) ?:.*");
    private static final Pattern MARK =
            Pattern.compile("(?im)^\\h*+a[.)](?:[^\\t\\n]*+\\s++b[.)]|(?:[^\\n]*+\\n){1,8}?\\h*+answer ?:)");

    private final QuestionValidator validator;
    private final StringBuilder text = new StringBuilder();
    private final List<String> choices = new ArrayList<>();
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
        // Above choice A, "C. elegans is a" and "I. Ice floats" are part of the question.
        boolean asking = FIRST_CHOICE.matcher(below).matches()
                || (start > 0 && !FIRST_CHOICE.matcher(line).matches());
        boolean chosen = choice.matches() && !(choices.isEmpty() && asking);
        if (start == 0 && (chosen || answer.matches())) {
            validator.collector().error(number, (chosen ? "This choice" : "This ANSWER") + " belongs to no question.");
        } else if (answer.matches()) {
            validator.add(number, () -> question(answer.group(1)));
            close();
        } else if (chosen) {
            int place = Character.toUpperCase(line.charAt(0)) - 'A';
            choices.addAll(Collections.nCopies(Math.max(0, place + 1 - choices.size()), ""));
            letterRepeated |= !choices.set(place, choice.group(2)).isEmpty();
        } else if (!line.isEmpty()
                && !(start == 0 && !atTop && FEEDBACK.matcher(line).matches())) {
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
    private Question question(String key) {
        if (choices.size() < 2 || choices.get(1).isEmpty() || letterRepeated) {
            throw Text.refusal("%s needs at least two choices, each on its own line and with its own letter.", text);
        }
        var lettered = new AnswerKey(choices);
        boolean letters = key.matches("(?i)(?:\\(?[a-z][.)]?(?: ?[,;] ?|$)){1,26}");
        List<String> right = letters ? lettered.byNumber(key) : lettered.eitherWay(key);
        return new Question(text.toString(), right, lettered.others(right), null);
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
