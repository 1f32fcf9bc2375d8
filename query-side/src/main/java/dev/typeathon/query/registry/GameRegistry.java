package dev.typeathon.query.registry;

import dev.typeathon.events.GameKind;
import dev.typeathon.query.bomb.BombCells;
import dev.typeathon.query.bomb.BombProjection;
import dev.typeathon.query.export.GameCells;
import dev.typeathon.query.games.GameKinds;
import dev.typeathon.query.games.GameProjection;
import dev.typeathon.query.trivia.TriviaCells;
import dev.typeathon.query.trivia.TriviaProjection;
import dev.typeathon.query.typing.TypingCells;
import dev.typeathon.query.typing.TypingProjection;
import java.util.Arrays;

/** Where a kind of game joins the query side. It does not compile while one is missing. */
public final class GameRegistry {
    public static final GameKinds KINDS = new GameKinds(Arrays.stream(GameKind.values())
            .<GameProjection<?, ?>>map(kind -> partsOf(kind).projection())
            .toList());

    private record Parts(GameProjection<?, ?> projection, GameCells cells) {}

    private GameRegistry() {}

    private static Parts partsOf(GameKind kind) {
        return switch (kind) {
            case TYPING -> new Parts(new TypingProjection(), new TypingCells());
            case BOMB -> new Parts(new BombProjection(), new BombCells());
            case TRIVIA -> new Parts(new TriviaProjection(), new TriviaCells());
        };
    }

    public static GameCells cellsOf(GameKind kind) {
        return partsOf(kind).cells();
    }
}
