package dev.typeathon.ui.bomb;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.bomb.BombProjection;
import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.frame.NavigationLink;
import dev.typeathon.ui.games.GameParts;
import java.time.Clock;
import java.util.List;

/** The bomb game's parts of the pages that all games share. */
public final class BombParts {
    private static final Board BOARD = new Board(
                    GameKind.BOMB,
                    BombProjection.BOARD,
                    "Bomb",
                    "Each player's best score. A game that was loaded from a save does not count.",
                    "Score",
                    0,
                    List.of(new Board.Column("defused", "Defused", 0, "")),
                    "/bomb")
            .narrowable("Each player's best score", List.of());

    private BombParts() {}

    public static GameParts of(Clock clock) {
        return new GameParts(
                new NavigationLink("/bomb", "Bomb"),
                new BombKind(clock),
                new BombReplay(),
                new BombProfile(),
                List.of(BOARD),
                new BombHelp());
    }
}
