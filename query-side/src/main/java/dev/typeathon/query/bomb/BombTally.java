package dev.typeathon.query.bomb;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What a player's finished bomb games add up to.
 *
 * @param games the ranked ones
 */
public record BombTally(int games, @Nullable Best best) {
    static final BombTally NONE = new BombTally(0, null);

    private static final Comparator<Best> MERIT =
            Comparator.comparingInt(Best::score).thenComparingInt(Best::defused);

    public record Best(String game, int score, int defused) {}

    BombTally plus(String game, BombRun run) {
        if (!run.ranked()) {
            return this;
        }
        var latest = new Best(game, run.result().score(), run.result().defused());
        return new BombTally(games + 1, best == null || MERIT.compare(latest, best) > 0 ? latest : best);
    }
}
