package dev.typeathon.query.export;

import java.io.IOException;
import java.util.List;

/** One row a key. */
final class KeyRows implements Rows {
    @Override
    public List<String> columns() {
        return PlayedGame.columnsAround("index", "millis", "key", "expected", "outcome", "wordIndex");
    }

    @Override
    public void write(PlayedGame game, Csv csv) throws IOException {
        if (game.withheld()) {
            return;
        }
        for (GameCells.Key key : game.cells().keys(game.events())) {
            csv.row(PlayedGame.rowAround(
                    game.shared(),
                    key.index(),
                    key.millis(),
                    key.key(),
                    key.expected(),
                    key.outcome(),
                    key.wordIndex()));
        }
    }
}
