package dev.typeathon.ui.games;

import dev.typeathon.command.Refusal;
import dev.typeathon.ui.access.Caller;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The one place that decides who may see what of a game. */
@Component
public class GameAccess {

    /** Why the caller may not see the game's events or its replay, if they may not. */
    public Optional<Refusal> refusalToWatch(Caller caller, StoredGame game) {
        if (caller.organiser() || !game.running()) {
            return Optional.empty();
        }
        return Optional.of(Refusal.forbidden("This game is still running. It can be seen once it has ended."));
    }

    public void mustWatch(Caller caller, StoredGame game) {
        refusalToWatch(caller, game).ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** For the game's record, and for a repeat of its text. Its player has both on their page while it runs. */
    public void mustCopy(Caller caller, StoredGame game) {
        if (!mayGoOn(caller, game)) {
            mustWatch(caller, game);
        }
    }

    /** A result names the mistyped words, and so gives away some of the text. */
    boolean maySeeResult(Caller caller, StoredGame game) {
        return caller.is(game.player()) || refusalToWatch(caller, game).isEmpty();
    }

    boolean mayGoOn(Caller caller, StoredGame game) {
        return game.running() && caller.is(game.player());
    }
}
