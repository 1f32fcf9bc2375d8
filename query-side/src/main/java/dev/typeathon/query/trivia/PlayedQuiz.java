package dev.typeathon.query.trivia;

import dev.typeathon.events.trivia.TriviaResult;

/**
 * A trivia game that has ended.
 *
 * @param ranked whether the rules let it count on the board
 */
public record PlayedQuiz(String pack, TriviaResult result, boolean ranked) {
    public boolean alone() {
        return result.balances().size() == 1;
    }

    /** The final balance of a game for one. */
    public long balance() {
        return result.balances().get(0);
    }
}
