package dev.typeathon.query.bomb;

import dev.typeathon.query.boards.Slices;
import dev.typeathon.query.store.Packed;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What a player's finished bomb games add up to.
 *
 * @param games the ranked ones
 * @param slices for the board of the week
 */
public record BombTally(
        int games, @Nullable Best best, @Packed Slices slices) {
    static final BombTally NONE = new BombTally(0, null);

    private static final Comparator<Best> MERIT =
            Comparator.comparingInt(Best::score).thenComparingInt(Best::defused);

    public BombTally(int games, @Nullable Best best) {
        this(games, best, Slices.NONE);
    }

    public record Best(String game, int score, int defused) {}

    BombTally plus(String game, BombRun run) {
        if (!run.ranked()) {
            return this;
        }
        var latest = new Best(game, run.result().score(), run.result().defused());
        return new BombTally(games + 1, best == null || MERIT.compare(latest, best) > 0 ? latest : best, slices);
    }

    BombTally with(Slices changed) {
        return new BombTally(games, best, changed);
    }
}
