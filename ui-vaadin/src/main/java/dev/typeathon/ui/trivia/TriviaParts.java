package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.trivia.TriviaProjection;
import dev.typeathon.ui.boards.Board;
import dev.typeathon.ui.frame.NavigationLink;
import dev.typeathon.ui.games.GameParts;
import java.util.List;

/** Trivia's parts of the pages that all games share. */
public final class TriviaParts {
    private static final Board BOARD = new Board(
                    GameKind.TRIVIA,
                    TriviaProjection.BOARD,
                    "Trivia",
                    "The best final balance in a game of ten questions for one player, who may stop early."
                            + " A smaller pack is played whole, and is ranked only on its own board.",
                    "Chips",
                    0,
                    List.of(new Board.Column("pack", "Pack", 0, ""), new Board.Column("questions", "Questions", 0, "")),
                    "/trivia")
            .narrowable("Each player's best final balance", List.of());

    private TriviaParts() {}

    public static GameParts of(ObjectMapper json) {
        return new GameParts(
                new NavigationLink("/trivia", "Trivia"),
                new TriviaKind(),
                new TriviaReplay(json),
                new TriviaProfile(),
                List.of(BOARD),
                new TriviaHelp());
    }
}
