package dev.typeathon.query.trivia;

/**
 * The most chips that a player has finished some games with.
 *
 * @param game the first game that reached it
 * @param games how many games it is the best of
 */
public record BestBalance(String pack, long balance, String game, int games) {
    BestBalance merge(BestBalance other) {
        BestBalance best = other.balance > balance ? other : this;
        return new BestBalance(best.pack, best.balance, best.game, games + other.games);
    }
}
