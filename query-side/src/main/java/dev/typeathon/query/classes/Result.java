package dev.typeathon.query.classes;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.typing.TypingDetail;
import java.util.Comparator;

/**
 * A game's speed and accuracy: to two decimals as in its own result, and to the one decimal that pages show. Targets are
 * compared with the latter, so that nobody is shown 30.0 and fails to reach 30.
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Result(String game, double wpm, double accuracy, double shownWpm, double shownAccuracy) {
    static final Comparator<Result> SLOWEST_FIRST =
            Comparator.comparingDouble(Result::wpm).thenComparingDouble(Result::accuracy);

    static Result of(Game<TypingDetail> game) {
        TypingDetail typed = game.detail();
        return new Result(
                game.id(),
                typed.wpm(),
                typed.accuracy(),
                tenths(typed.unrounded().wpm()),
                tenths(typed.unrounded().accuracy()));
    }

    /** Such a game was not an honest try at its text. */
    boolean mostlyWrong() {
        return shownAccuracy < 50;
    }

    static double tenths(double figure) {
        return Math.round(figure * 10) / 10.0;
    }
}
