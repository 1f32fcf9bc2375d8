package dev.typeathon.ui.boards;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.boards.Score;
import java.util.List;

/**
 * A leaderboard as players see it. Its rows come from the {@link Score}s with its name.
 *
 * @param name its name in addresses, such as {@code sudden-death}
 * @param about a sentence on what it ranks
 * @param scoreLabel the heading of the score's column
 * @param decimals how many the page shows of a score
 * @param columns the details of a score that the page shows
 * @param playAt the page on which to get onto it
 */
public record Board(
        GameKind kind,
        String name,
        String title,
        String about,
        String scoreLabel,
        int decimals,
        List<Column> columns,
        String playAt) {

    /** @param unit follows the value, such as {@code %} */
    public record Column(String detail, String label, int decimals, String unit) {}
}
