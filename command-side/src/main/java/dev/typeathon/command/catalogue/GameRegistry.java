package dev.typeathon.command.catalogue;

import dev.typeathon.command.StreamAggregate;
import dev.typeathon.command.bomb.BombGame;
import dev.typeathon.command.bomb.BombRerun;
import dev.typeathon.command.bomb.SaveShelf;
import dev.typeathon.command.games.Rerun;
import dev.typeathon.command.trivia.TriviaGame;
import dev.typeathon.command.trivia.TriviaRerun;
import dev.typeathon.command.typing.GamePrivacy;
import dev.typeathon.command.typing.LadderHistory;
import dev.typeathon.command.typing.TypingGame;
import dev.typeathon.command.typing.TypingRerun;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.StreamIds;
import java.util.Map;

/** Where a kind of game joins the command side. It does not compile while one is missing. */
public final class GameRegistry {
    /** @param aggregates those of the game and of any other streams that it keeps, by their ids' prefix */
    private record Parts(Map<String, Class<? extends StreamAggregate>> aggregates, Rerun rerun) {}

    private GameRegistry() {}

    private static Parts partsOf(GameKind kind) {
        return switch (kind) {
            case TYPING ->
                new Parts(
                        Map.of(
                                kind.prefix(),
                                TypingGame.class,
                                StreamIds.PRIVACY,
                                GamePrivacy.class,
                                StreamIds.LADDER,
                                LadderHistory.class),
                        new TypingRerun());
            case BOMB ->
                new Parts(Map.of(kind.prefix(), BombGame.class, StreamIds.SAVES, SaveShelf.class), new BombRerun());
            case TRIVIA -> new Parts(Map.of(kind.prefix(), TriviaGame.class), new TriviaRerun());
        };
    }

    static Map<String, Class<? extends StreamAggregate>> aggregatesOf(GameKind kind) {
        return partsOf(kind).aggregates();
    }

    public static Rerun rerunOf(GameKind kind) {
        return partsOf(kind).rerun();
    }
}
