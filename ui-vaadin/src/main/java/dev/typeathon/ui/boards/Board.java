package dev.typeathon.ui.boards;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.boards.Score;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A leaderboard as players see it. Its rows come from the {@link Score}s with its name.
 *
 * @param name its name in addresses, such as {@code sudden-death}
 * @param about a sentence on what it ranks
 * @param scoreLabel the heading of the score's column
 * @param decimals how many the page shows of a score
 * @param columns the details of a score that the page shows
 * @param playAt the page on which to get onto it
 * @param narrowedAbout what it ranks when it is narrowed to some games, such as "Each player's best score"; none if it cannot be
 * @param modes those that it can be narrowed to. A board that has some is narrowed by word list too.
 * @param daily whether it holds only today's games. Its rows then have a slice whose mode is their day.
 */
public record Board(
        GameKind kind,
        String name,
        String title,
        String about,
        String scoreLabel,
        int decimals,
        List<Column> columns,
        String playAt,
        @Nullable String narrowedAbout,
        List<Mode> modes,
        boolean daily) {

    /** A board that can be narrowed only to a class. */
    public Board(
            GameKind kind,
            String name,
            String title,
            String about,
            String scoreLabel,
            int decimals,
            List<Column> columns,
            String playAt) {
        this(kind, name, title, about, scoreLabel, decimals, columns, playAt, null, List.of(), false);
    }

    /** The same board, whose rows have slices, so that it can be narrowed to this week and to these modes. */
    public Board narrowable(String ranks, List<Mode> offered) {
        return new Board(kind, name, title, about, scoreLabel, decimals, columns, playAt, ranks, offered, false);
    }

    /** The same board, begun anew each day. */
    public Board ofOneDay() {
        return new Board(kind, name, title, about, scoreLabel, decimals, columns, playAt, null, List.of(), true);
    }

    boolean weekly() {
        return narrowedAbout != null;
    }

    /** Otherwise a pack has a board of its own, with rows of its own. */
    boolean narrowsByWordList() {
        return !modes.isEmpty();
    }

    Optional<Mode> mode(String wanted) {
        return modes.stream().filter(mode -> mode.name.equals(wanted)).findFirst();
    }

    /** @param name its name in addresses, such as {@code timed-60} */
    public record Mode(String name, String title) {}

    /** @param unit follows the value, such as {@code %} */
    public record Column(String detail, String label, int decimals, String unit) {}
}
