package dev.typeathon.command.trivia;

import dev.typeathon.events.content.Question;
import java.util.function.Predicate;

/** Says whether an answer is right. */
final class Judge {
    private Judge() {}

    static boolean accepts(Question question, String given) {
        // Choices may differ in nothing but what typing forgives, such as their capitals.
        if (question.choices().contains(given)) {
            return question.answers().contains(given);
        }
        var typed = Spelling.of(given);
        Predicate<String> matches = answer -> Spelling.of(answer).matches(typed);
        return question.answers().stream().anyMatch(matches)
                && question.wrong().stream().noneMatch(matches);
    }
}
