package dev.typeathon.query.trivia;

/**
 * The most chips that a player has finished some games with.
 *
 * @param questions how many that game was dealt
 * @param game the first game that reached it
 * @param games how many games it is the best of
 */
public record BestBalance(String pack, int questions, long balance, String game, int games) {
    /** In a game of full length. */
    public BestBalance(String pack, long balance, String game, int games) {
        this(pack, TriviaProjection.FULL_LENGTH, balance, game, games);
    }

    BestBalance merge(BestBalance other) {
        BestBalance best = other.balance > balance ? other : this;
        return new BestBalance(best.pack, best.questions, best.balance, best.game, games + other.games);
    }
}
