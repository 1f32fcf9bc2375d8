package dev.typeathon.command.content.reading;

import java.util.List;

/**
 * A question as a format gives it, before {@link QuestionValidator} has checked it.
 *
 * @param media the name of its picture or sound, or empty
 */
record RawQuestion(String text, List<String> answers, List<String> wrong, String media) {
    RawQuestion(String text, List<String> answers, List<String> wrong) {
        this(text, answers, wrong, "");
    }

    static RawQuestion trueOrFalse(String text, boolean truth) {
        return new RawQuestion(text, List.of(truth ? "True" : "False"), List.of(truth ? "False" : "True"));
    }
}
