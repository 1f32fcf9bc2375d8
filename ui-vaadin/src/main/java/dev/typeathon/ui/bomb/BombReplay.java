package dev.typeathon.ui.bomb;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import dev.typeathon.command.bomb.BombRecord;
import dev.typeathon.command.bomb.BombRound;
import dev.typeathon.events.EventJson;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.bomb.BombEvent;
import dev.typeathon.events.bomb.BombResult;
import dev.typeathon.ui.frame.Parts;
import dev.typeathon.ui.games.Replay;
import dev.typeathon.ui.games.StoredGame;
import java.util.Objects;

/** A bomb game's result, and under it the game played again. */
final class BombReplay implements Replay {
    private static final ObjectMapper JSON = EventJson.newMapper();

    @Override
    public GameKind kind() {
        return GameKind.BOMB;
    }

    @Override
    public Component of(StoredGame game) {
        BombRound round = BombRound.of(game.events());
        BombResult result = Objects.requireNonNull(round.receipt().result());
        Div figures = Parts.row(
                Parts.figure(String.valueOf(result.score()), "score"),
                Parts.figure(String.valueOf(result.defused()), "defused"),
                Parts.text("badge", round.started().pack()));
        if (round.started().save() != null) {
            figures.add(Parts.text("badge", "Loaded from a save, not ranked"));
        }
        if (game.last() instanceof BombEvent.Survived) {
            figures.add(Parts.text("badge", "Still standing when the round ended"));
        }
        return Parts.box("bomb-past", figures, new ReplayScreen(round.record()));
    }

    @Tag("bomb-replay")
    @JsModule("context://js/bomb/replay.js")
    @StyleSheet("context://css/replay.css")
    @StyleSheet("context://css/bomb.css")
    static final class ReplayScreen extends Component {
        ReplayScreen(BombRecord record) {
            getElement().setAttribute("data-record", JSON.valueToTree(record).toString());
        }
    }
}
