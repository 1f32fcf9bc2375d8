package dev.typeathon.ui.games;

import dev.typeathon.command.Refusal;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.ui.access.Caller;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The one place that decides who may see what of a game. */
@Component
public class GameAccess {
    private final LiveContests contests;

    GameAccess(LiveContests contests) {
        this.contests = contests;
    }

    /** Why the caller may not see the game's events or its replay, if they may not. */
    public Optional<Refusal> refusalToWatch(Caller caller, StoredGame game) {
        if (caller.organiser()) {
            return Optional.empty();
        }
        if (sealed(game)) {
            return Optional.of(Refusal.forbidden("This game is part of a contest. It can be seen once that is over."));
        }
        return game.running()
                ? Optional.of(Refusal.forbidden("This game is still running. It can be seen once it has ended."))
                : Optional.empty();
    }

    public void mustWatch(Caller caller, StoredGame game) {
        refusalToWatch(caller, game).ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** For the game's record. Its player has that on their page while it runs. */
    public void mustCopy(Caller caller, StoredGame game) {
        if (!mayGoOn(caller, game) || sealed(game)) {
            mustWatch(caller, game);
        }
    }

    /** A repeat is a game that anyone can watch, so not even an organiser may make one of a secret text. */
    public void mustRepeat(Caller caller, StoredGame game) {
        if (sealed(game)) {
            throw Refusal.forbidden("This text is part of a contest. It can be repeated once that is over.");
        }
        mustCopy(caller, game);
    }

    /** A result names the mistyped words, and so gives away some of the text. */
    boolean maySeeResult(Caller caller, StoredGame game) {
        return caller.is(game.player()) || refusalToWatch(caller, game).isEmpty();
    }

    boolean mayGoOn(Caller caller, StoredGame game) {
        return game.running() && caller.is(game.player());
    }

    private boolean sealed(StoredGame game) {
        String contest = game.start().contest();
        return contest != null
                && !contests.read(contest, state -> state.phase().over()).orElse(false);
    }
}
