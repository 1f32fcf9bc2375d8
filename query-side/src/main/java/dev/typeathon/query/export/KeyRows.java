package dev.typeathon.query.export;

import java.io.IOException;
import java.util.List;

/** One row a key. */
final class KeyRows implements Rows {
    @Override
    public List<String> columns() {
        return List.of("game", "kind", "player", "mode", "index", "millis", "key", "expected", "outcome", "wordIndex");
    }

    @Override
    public void write(PlayedGame game, Csv csv) throws IOException {
        String kind = game.kind().label();
        String mode = game.cells().mode(game.start());
        for (GameCells.Key key : game.cells().keys(game.events())) {
            csv.row(
                    game.id(),
                    kind,
                    game.owner().name(),
                    mode,
                    key.index(),
                    key.millis(),
                    key.key(),
                    key.expected(),
                    key.outcome(),
                    key.wordIndex());
        }
    }
}
