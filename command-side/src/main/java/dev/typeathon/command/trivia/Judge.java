package dev.typeathon.command.trivia;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.content.Question;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Says whether an answer is right. */
public final class Judge {

    private static final int LONGEST_ANSWER = 1_000;

    private Judge() {}

    /** @throws Refusal if this is neither one of the choices nor something that can be typed */
    public static void mustBeAnAnswer(Question question, String text) {
        if (!question.choices().contains(text) && (text.isBlank() || text.length() > LONGEST_ANSWER)) {
            throw new Refusal("An answer has 1 to %d characters.".formatted(LONGEST_ANSWER));
        }
        // The store would make a "?" of it, which is judged otherwise.
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw new Refusal("This answer holds half of a character. Type it again.");
        }
    }

    /**
     * Two answers are the same one if they have any of these in common.
     *
     * @param rules the version that a game or a quiz was started under
     */
    public static List<String> spellingsOf(String text, int rules) {
        return rules == 1 ? FirstSpelling.formsOf(text) : Spelling.formsOf(text);
    }

    /** By the newest rules. */
    public static boolean accepts(Question question, String given) {
        return accepts(question, given, TriviaRules.VERSION);
    }

    /** @param rules the version that a game or a quiz was started under */
    public static boolean accepts(Question question, String given, int rules) {
        // Choices may differ in nothing but what typing forgives, such as their capitals.
        if (question.choices().contains(given)) {
            return question.answers().contains(given);
        }
        List<String> typed = spellingsOf(given, rules);
        Predicate<String> matches = answer -> !Collections.disjoint(spellingsOf(answer, rules), typed);
        return question.answers().stream().anyMatch(matches)
                && question.wrong().stream().noneMatch(matches);
    }
}
