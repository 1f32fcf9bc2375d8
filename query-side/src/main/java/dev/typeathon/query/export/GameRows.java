package dev.typeathon.query.export;

import dev.typeathon.events.Envelope;
import dev.typeathon.events.GameAbandoned;
import dev.typeathon.events.PlayerInput;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row a game. A cell is empty where a kind of game has no such figure, and until the game ends. */
final class GameRows implements Rows {
    private static final List<String> COLUMNS = List.of(("game,kind,player,playerId,mode,contest,started,ended,status,"
                    + "reason,ranked,keys,millis,wpm,raw,accuracy,consistency,mistakes,score,right,asked,review,"
                    + "pack,seconds,punctuation,practice,contestCode,attempt,words,private,played")
            .split(","));

    @Override
    public List<String> columns() {
        return COLUMNS;
    }

    @Override
    public void write(PlayedGame game, Csv csv) throws IOException {
        var cells = new HashMap<String, @Nullable Object>(game.shared());
        cells.put("started", Envelope.timeOf(game.first()));
        cells.put("status", "running");
        cells.put("keys", game.cells().keys(game.events()).size());
        cells.put("played", game.events().stream().anyMatch(PlayerInput.class::isInstance));
        game.end().ifPresent(end -> {
            cells.put("ended", Envelope.timeOf(end));
            cells.put("status", end.event() instanceof GameAbandoned ? "abandoned" : "finished");
            cells.putAll(game.cells().figures(end.event()));
            cells.put("review", game.review().label());
            if (!game.review().counts() || game.setAside()) {
                cells.put("ranked", false);
            }
        });
        csv.row(COLUMNS.stream().map(cells::get).toList());
    }
}
