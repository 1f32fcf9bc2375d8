package dev.typeathon.ui.profile;

import com.vaadin.flow.component.Component;
import dev.typeathon.events.GameKind;
import dev.typeathon.query.games.Game;
import dev.typeathon.query.players.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One kind of game's part of every profile. */
public interface ProfileSection {
    GameKind kind();

    /** The fields that it adds to {@code GET /api/players/{name}}. */
    Map<String, Object> figures(Profile profile);

    /** Its cards on the page; none for a player who has not played it. */
    List<Component> cards(Profile profile);

    /** How the history lists a game of this kind. */
    Summary summary(Game<?> game);

    /** A game's main figure at each second, which the history draws as a small line. */
    default List<Double> series(Game<?> game) {
        return List.of();
    }

    /** The assignment that a game is an attempt at. */
    default Optional<String> assignmentOf(Game<?> game) {
        return Optional.empty();
    }

    /** Whether to offer its player to hide it. The command side has the last word. */
    default boolean canBeHidden(Game<?> game) {
        return false;
    }

    /**
     * @param title such as "Timed, 30 s"
     * @param result such as "72 WPM"
     * @param ranked false for practice, and for whatever else the rules keep off the boards
     */
    record Summary(String title, String result, boolean ranked) {}
}
