package dev.typeathon.ui.players;

import com.vaadin.flow.component.checkbox.Checkbox;
import dev.typeathon.command.Refusal;

/** Asks whoever logs in whether the browser's guest games are theirs. It is shown only if there are any. */
final class GuestGamesQuestion extends Checkbox {
    private final transient GuestGames games;
    private long asked;

    GuestGamesQuestion(GuestGames games) {
        this.games = games;
        setHelperText(
                "Tick this only if you were the one who played. Bomb saves go with the games, and neither can be added later.");
        ask(games.count());
    }

    /** @throws Refusal if games have been played in another tab since the question was put */
    boolean answer() {
        long now = games.count();
        if (now > asked) {
            ask(now);
            throw new Refusal("A visitor has just played in this browser. Say above whether that was you, and go on.");
        }
        return getValue();
    }

    private void ask(long count) {
        asked = count;
        setLabel("Add the %s played here as a visitor to my account"
                .formatted(count == 1 ? "1 game" : count + " games"));
        setVisible(count > 0);
    }
}
