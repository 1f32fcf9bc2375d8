package dev.typeathon.query.trivia;

import dev.typeathon.events.trivia.TriviaResult;

/**
 * A trivia game that has ended.
 *
 * @param questions how many were dealt, which is fewer than were asked for if the pack is small
 * @param ranked whether the rules let it count on its pack's board
 */
public record PlayedQuiz(String pack, int questions, TriviaResult result, boolean ranked) {
    /** A game of full length. */
    public PlayedQuiz(String pack, TriviaResult result, boolean ranked) {
        this(pack, TriviaProjection.FULL_LENGTH, result, ranked);
    }

    public boolean alone() {
        return result.balances().size() == 1;
    }

    /** The final balance of a game for one. */
    public long balance() {
        return result.balances().get(0);
    }
}
