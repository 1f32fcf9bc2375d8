package dev.typeathon.ui.typing;

import com.vaadin.flow.component.Component;
import dev.typeathon.events.GameKind;
import dev.typeathon.ui.games.Replay;
import dev.typeathon.ui.games.StoredGame;

/** Draws typing games on {@code /games/{id}}. */
final class TypingReplays implements Replay {
    @Override
    public GameKind kind() {
        return GameKind.TYPING;
    }

    @Override
    public Component of(StoredGame game) {
        return new TypingReplay(game);
    }
}
