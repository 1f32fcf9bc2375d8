package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.typeathon.command.trivia.Show;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaResult;
import dev.typeathon.ui.games.KindOfGame;
import dev.typeathon.ui.games.StoredGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A trivia game on the routes that all games share. */
final class TriviaKind implements KindOfGame {
    private record Result(@JsonUnwrapped TriviaResult counts, String reason) {}

    private record ToGoOn(Table table) {}

    @Override
    public GameKind kind() {
        return GameKind.TRIVIA;
    }

    @Override
    public boolean ranked(StoredGame game) {
        return game.last() instanceof TriviaEvent.Finished finished && finished.ranked();
    }

    @Override
    public Optional<Object> result(StoredGame game) {
        if (game.last() instanceof TriviaEvent.Finished finished) {
            return Optional.of(new Result(finished.result(), finished.reason()));
        }
        return game.last() instanceof TriviaEvent.Abandoned abandoned
                ? Optional.of(new Result(abandoned.result(), abandoned.reason()))
                : Optional.empty();
    }

    @Override
    public Object toGoOn(StoredGame game) {
        return new ToGoOn(Table.of(game.id(), Show.of(game.events())));
    }

    @Override
    public List<LoggedEvent> disclosed(List<LoggedEvent> stream) {
        var disclosed = new ArrayList<>(stream);
        disclosed.set(0, Show.disclosedStartOf(stream));
        return disclosed;
    }
}
