package dev.typeathon.ui.play;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.typeathon.events.GameKind;
import dev.typeathon.ui.games.Replay;
import dev.typeathon.ui.games.StoredGame;

/** Draws typing games on {@code /games/{id}}. */
@SpringComponent
class TypingReplays implements Replay {
    @Override
    public GameKind kind() {
        return GameKind.TYPING;
    }

    @Override
    public Component of(StoredGame game) {
        return new TypingReplay(game);
    }
}
