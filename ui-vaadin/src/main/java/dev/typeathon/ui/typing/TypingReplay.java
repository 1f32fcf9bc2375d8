package dev.typeathon.ui.typing;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import dev.typeathon.events.typing.TypingEvent.Started;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.games.StoredGame;

/** A typing game's result, its graphs, and the game played again. */
@Tag("typing-replay")
@JsModule("context://js/typing/replay.js")
@StyleSheet("context://css/typing.css")
final class TypingReplay extends Component {
    TypingReplay(StoredGame game) {
        getElement()
                .setAttribute("data-game", game.id())
                .setAttribute("data-own", Caller.current().is(game.player()));
        if (game.start() instanceof Started start && start.source() != null) {
            getElement().setAttribute("data-source", start.source());
        }
    }
}
