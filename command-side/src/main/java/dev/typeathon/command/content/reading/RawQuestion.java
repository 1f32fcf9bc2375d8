package dev.typeathon.command.content.reading;

import java.util.List;

/**
 * A question as a format gives it, before it is checked.
 *
 * @param media the name of its picture or sound, or empty
 */
record RawQuestion(String text, List<String> answers, List<String> wrong, String media) {
    RawQuestion(String text, List<String> answers, List<String> wrong) {
        this(text, answers, wrong, "");
    }

    static List<String> others(List<String> choices, List<String> right) {
        return choices.stream()
                .filter(choice -> !choice.isEmpty() && !right.contains(choice))
                .toList();
    }
}
