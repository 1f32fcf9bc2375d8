package dev.typeathon.ui.typing;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.typing.TypingProjection;
import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.frame.NavigationLink;
import dev.typeathon.ui.games.GameParts;
import java.time.Clock;
import java.util.List;

/** The typing game's parts of the pages that all games share. */
public final class TypingParts {
    private static final List<Board.Column> ACCURACY = List.of(new Board.Column("accuracy", "Accuracy", 1, "%"));
    private static final Board MAIN_BOARD = new Board(
                    GameKind.TYPING,
                    TypingProjection.MAIN_BOARD,
                    "Typing",
                    "The average of each player's last ten timed, words and quote games.",
                    "WPM",
                    1,
                    ACCURACY,
                    "/")
            .narrowable("Each player's fastest game", BoardModes.ofMainBoard());
    private static final Board SUDDEN_DEATH_BOARD = new Board(
                    GameKind.TYPING,
                    TypingProjection.SUDDEN_DEATH_BOARD,
                    "Sudden death",
                    "Each player's fastest run before the first mistake. A run needs ten right words.",
                    "WPM",
                    1,
                    ACCURACY,
                    "/")
            .narrowable("Each player's fastest run", BoardModes.ofSuddenDeath());

    private static final Board DAILY_BOARD = new Board(
                    GameKind.TYPING,
                    TypingProjection.DAILY_BOARD,
                    "Today",
                    "Each player's first attempt at today's text.",
                    "WPM",
                    1,
                    List.of(ACCURACY.get(0), new Board.Column("streak", "Streak", 0, "")),
                    "/today")
            .ofOneDay();

    private TypingParts() {}

    public static GameParts of(Clock clock) {
        return new GameParts(
                new NavigationLink("/", "Type"),
                new TypingKind(clock),
                new TypingReplays(),
                new TypingProfile(),
                List.of(MAIN_BOARD, SUDDEN_DEATH_BOARD, DAILY_BOARD),
                new TypingHelp());
    }
}
