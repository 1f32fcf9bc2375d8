package dev.typeathon.query.boards;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A player's entry on one board. Higher scores rank first, then higher tie-breaks, then earlier registrations.
 *
 * @param pack set on a board that is kept for each pack
 * @param games how many games are behind it; entries with none come last
 * @param details further columns: texts, booleans and numbers. "game" is the id of the game that set the score.
 */
public record Score(
        String board, @Nullable String pack, double value, double tieBreak, int games, Map<String, Object> details) {
    /** Before {@code score} or a detail's name, it names that figure as pages show it. Such details are not in the API. */
    public static final String UNROUNDED = "unrounded-";

    public Score {
        details = Collections.unmodifiableMap(new TreeMap<>(details));
    }

    BoardId boardId() {
        return new BoardId(board, pack);
    }
}
