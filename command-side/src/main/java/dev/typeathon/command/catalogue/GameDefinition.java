package dev.typeathon.command.catalogue;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.bomb.BombGame;
import dev.typeathon.command.bomb.BombRerun;
import dev.typeathon.command.bomb.SaveShelf;
import dev.typeathon.command.games.Rerun;
import dev.typeathon.command.trivia.TriviaGame;
import dev.typeathon.command.trivia.TriviaRerun;
import dev.typeathon.command.typing.TypingGame;
import dev.typeathon.command.typing.TypingRerun;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import java.util.Map;

/**
 * What one game brings to this module.
 *
 * @param aggregates those of the game and of any other streams that it keeps, by their ids' prefix
 */
public record GameDefinition(Map<String, Class<? extends StreamAggregate>> aggregates, Rerun rerun) {

    /** Where a game is registered in this module. The switch has no default, so a missing game does not compile. */
    public static GameDefinition of(GameKind game) {
        return switch (game) {
            case TYPING -> new GameDefinition(Map.of(game.prefix(), TypingGame.class), new TypingRerun());
            case BOMB ->
                new GameDefinition(
                        Map.of(game.prefix(), BombGame.class, StreamIds.SAVES, SaveShelf.class), new BombRerun());
            case TRIVIA -> new GameDefinition(Map.of(game.prefix(), TriviaGame.class), new TriviaRerun());
        };
    }
}
