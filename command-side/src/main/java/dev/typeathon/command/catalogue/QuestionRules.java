package dev.typeathon.command.catalogue;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.trivia.Dealer;
import dev.typeathon.command.trivia.Judge;
import dev.typeathon.events.content.Question;
import java.util.List;
import java.util.random.RandomGenerator;

/** How a game that began now would put and judge a question, for pages that edit packs and know no game. */
public final class QuestionRules {
    private QuestionRules() {}

    /** None if the answer is typed. */
    public static List<String> shuffledChoices(Question question, RandomGenerator random) {
        return Dealer.arrange(question, random);
    }

    /** @throws Refusal if a game would not take this as an answer at all */
    public static void mustBeAnAnswer(Question question, String given) {
        Judge.mustBeAnAnswer(question, given);
    }

    public static boolean accepts(Question question, String given) {
        return Judge.accepts(question, given);
    }
}
