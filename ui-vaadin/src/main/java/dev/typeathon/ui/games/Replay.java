package dev.typeathon.ui.games;

import com.vaadin.flow.component.Component;
import dev.typeathon.events.GameKind;

/** Draws one kind of game on its page. */
public interface Replay {

    GameKind kind();

    /** The result and the replay of a game that has ended. */
    Component of(StoredGame game);
}
