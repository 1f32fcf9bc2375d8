package dev.typeathon.ui.trivia;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import dev.typeathon.command.trivia.Scene;
import dev.typeathon.command.trivia.Show;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.trivia.TriviaEvent;
import dev.typeathon.events.trivia.TriviaResult;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.games.Replay;
import dev.typeathon.ui.games.StoredGame;
import java.util.List;

/** A trivia game's result, above its replay. */
final class TriviaReplay implements Replay {
    @Tag("trivia-replay")
    @JsModule("context://js/trivia/replay.js")
    @StyleSheet("context://css/replay.css")
    @StyleSheet("context://css/trivia.css")
    static final class Screen extends Component {
        Screen(String scenes) {
            getElement().setAttribute("scenes", scenes);
        }
    }

    private final ObjectMapper json;

    TriviaReplay(ObjectMapper json) {
        this.json = json;
    }

    @Override
    public GameKind kind() {
        return GameKind.TRIVIA;
    }

    @Override
    public Component of(StoredGame game) {
        TriviaResult result = Show.of(game.events()).result();
        List<Long> balances = result.balances();
        Div figures = Parts.row();
        for (int seat = 0; seat < balances.size(); seat++) {
            String label = balances.size() == 1 ? "chips" : "chips for Player " + (seat + 1);
            figures.add(Parts.figure(Chips.figure(balances.get(seat)), label));
        }
        figures.add(Parts.figure("%d of %d".formatted(result.right(), result.asked()), "answered right"));
        figures.add(Parts.figure(((TriviaEvent.Started) game.start()).pack(), "pack"));
        var screen = new Screen(json.valueToTree(Scene.allOf(game.events())).toString());
        return Parts.box("trivia-review", figures, screen);
    }
}
