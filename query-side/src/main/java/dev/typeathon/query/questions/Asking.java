package dev.typeathon.query.questions;

import dev.typeathon.events.content.Question;
import java.util.List;

/**
 * One time that a question was put: in a game, or to one player of a quiz for the room.
 *
 * @param keys what the question is filed under
 * @param wrong the wrong answers that were typed, with single spaces
 */
public record Asking(List<String> keys, boolean right, List<String> wrong) {
    /** A pack holds no longer answer, so a longer one could not be accepted. */
    private static final int LONGEST_LISTED = 300;

    /** @param wrong as they were given, whether typed or clicked */
    public static Asking of(String pack, Question question, boolean right, List<String> wrong) {
        List<String> typed = wrong.stream()
                .filter(text -> question.typed())
                .map(WrongAnswer::spaced)
                .filter(text -> !text.isEmpty() && text.codePointCount(0, text.length()) <= LONGEST_LISTED)
                .toList();
        return new Asking(QuestionKeys.all(pack, question), right, typed);
    }

    /** The only key of a question whose answer is typed. */
    String typedKey() {
        return keys.get(0);
    }
}
