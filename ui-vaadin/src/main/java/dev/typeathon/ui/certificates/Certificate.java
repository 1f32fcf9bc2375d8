package dev.typeathon.ui.certificates;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.contests.Standing;
import dev.typeathon.ui.frame.Figures;
import dev.typeathon.ui.frame.Listed;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one player achieved in a tournament or a contest.
 *
 * @param player an id
 * @param of how many were ranked
 * @param score such as "240 points"
 * @param replay the path that its QR code leads to
 */
public record Certificate(
        String player,
        String name,
        int place,
        int of,
        String score,
        @Nullable String team,
        List<StageResult> stages,
        Instant date,
        String replay) {

    /** @param score such as "72.4 WPM" */
    public record StageResult(String stage, int place, String score, int points) {}

    /** A contest's score with its unit, or nothing for a player without one. */
    public static String scoreOf(GameKind game, Standing line) {
        return line.figure()
                .map(figure -> switch (game) {
                    case TYPING ->
                        Figures.tenths(
                                        line.best() == null
                                                ? figure
                                                : line.best().unroundedWpm()) + " WPM";
                    case BOMB -> "score " + Figures.fixed(figure, 0);
                    case TRIVIA -> Listed.count(Math.round(figure), "chips");
                })
                .orElse("");
    }

    /** The player's own game, or else the whole contest, as a quiz is replayed. */
    public static String replayOf(String contestCode, Optional<String> game) {
        return game.map(id -> "/games/" + id).orElse("/contests/" + contestCode + "/replay");
    }
}
