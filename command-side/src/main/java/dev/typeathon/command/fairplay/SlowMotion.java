package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/**
 * Lag behind the server's clock that grows from batch to batch, as when a game's clock is slowed. A bad network's lag
 * comes and goes, so only lag that is never made up counts. Its largest step is left out too: that may be a drop in the
 * connection at the very end.
 */
final class SlowMotion implements Check {

    private static final long SMALLEST_STEP_MILLIS = 250;
    private static final int FEWEST_STEPS = 4;
    private static final long LEAST_GROWTH_MILLIS = 3_000;
    private static final double LEAST_SHARE_OF_GAME = 0.15;

    @Override
    public Optional<Finding> examine(List<Stretch> game) {
        return game.stream().flatMap(stretch -> examine(stretch).stream()).findFirst();
    }

    private static Optional<Finding> examine(Stretch stretch) {
        LongSummaryStatistics steps = lastingSteps(stretch.lags());
        double allowed = Math.max(LEAST_GROWTH_MILLIS, LEAST_SHARE_OF_GAME * stretch.millis());
        if (steps.getCount() < FEWEST_STEPS || steps.getSum() - steps.getMax() <= allowed) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                "slow-motion",
                String.format(
                        Locale.ROOT,
                        "Keys that span %.1f s took %.1f s to come, and fell further behind from batch to batch.",
                        stretch.millis() / 1e3,
                        (stretch.millis() + steps.getSum()) / 1e3)));
    }

    /** Going back from the last key, each fall to a new lowest lag is a step that the game never made up. */
    private static LongSummaryStatistics lastingSteps(long[] lags) {
        var steps = new LongSummaryStatistics();
        long level = lags[lags.length - 1];
        for (int at = lags.length - 2; at >= 0; at--) {
            if (level - lags[at] >= SMALLEST_STEP_MILLIS) {
                steps.accept(level - lags[at]);
                level = lags[at];
            }
        }
        return steps;
    }
}
