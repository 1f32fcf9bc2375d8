package dev.typeathon.ui.trivia;

import com.vaadin.flow.component.ClientCallable;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import dev.typeathon.command.trivia.Table;
import dev.typeathon.ui.access.Caller;

/** A game in play. The browser draws it, and calls back with each move. */
@Tag("trivia-game")
@JsModule("context://js/trivia/game.js")
final class LiveQuiz extends Component {
    private final String game;
    private final transient PageMoves moves;

    LiveQuiz(Table table, PageMoves moves) {
        this.game = table.id();
        this.moves = moves;
        getElement().setAttribute("opening", moves.show(table));
    }

    @ClientCallable
    String move(String request) {
        return moves.make(game, Caller.current(), request);
    }
}
