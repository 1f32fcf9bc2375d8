package dev.typeathon.ui.games;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.classes.Classes;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.classes.Assignment;
import dev.typeathon.query.contests.LiveContests;
import dev.typeathon.ui.access.Caller;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The one place that decides who may see what of a game. */
@Component
public class GameAccess {
    private final LiveContests contests;
    private final Classes classes;
    private final Games games;

    GameAccess(LiveContests contests, Classes classes, Games games) {
        this.classes = classes;
        this.contests = contests;
        this.games = games;
    }

    /** Why the caller may not see the game's events or its replay, if they may not. */
    public Optional<Refusal> refusalToWatch(Caller caller, StoredGame game) {
        if (oversees(caller, game)) {
            return Optional.empty();
        }
        if (keptFrom(caller, game)) {
            return Optional.of(privacyOf(game));
        }
        if (games.isWithheld(game, caller)) {
            return Optional.of(Refusal.forbidden("This game is shown only to those who log in with a password."));
        }
        if (sealed(game)) {
            return Optional.of(Refusal.forbidden("This game is part of a contest. It can be seen once that is over."));
        }
        if (!caller.is(game.player()) && games.kindOf(game).isOnTodaysText(game)) {
            return Optional.of(Refusal.forbidden("This game is on today's text. It can be seen tomorrow."));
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

    /** Anyone could watch a repeat of a contest's text, so not even an organiser may make one while that is secret. */
    public void mustRepeat(Caller caller, StoredGame game) {
        if (sealed(game)) {
            throw Refusal.forbidden("This text is part of a contest. It can be repeated once that is over.");
        }
        if (games.kindOf(game).isOnTodaysText(game)) {
            throw Refusal.forbidden("This is today's text. It can be repeated, or raced, tomorrow.");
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

    /** Whether it is somebody else's private game. */
    boolean keptFrom(Caller caller, StoredGame game) {
        return !caller.is(game.player()) && games.isPrivate(game.id()) && !oversees(caller, game);
    }

    /** Anyone may ask how another private game stands. How an attempt at an assignment stands is part of a mark. */
    boolean mayKnowOf(Caller caller, StoredGame game) {
        return classOf(game).isEmpty() || !keptFrom(caller, game);
    }

    void mustKnowOf(Caller caller, StoredGame game) {
        if (!mayKnowOf(caller, game)) {
            throw privacyOf(game);
        }
    }

    /** Who can see a private game. */
    String audienceOf(StoredGame game) {
        return classOf(game).isPresent()
                ? "Only its player, their teachers and organisers can see it."
                : "Only its player and organisers can see it.";
    }

    /** Whether the caller is an organiser, or the teacher of the contest or the assignment that the game is part of. */
    boolean oversees(Caller caller, StoredGame game) {
        return caller.asStaff()
                .filter(staff -> staff.organiser() || teaches(staff, game) || holds(caller, game))
                .isPresent();
    }

    private boolean teaches(Staff staff, StoredGame game) {
        return classOf(game).flatMap(classes::find).filter(staff::runs).isPresent();
    }

    private boolean holds(Caller caller, StoredGame game) {
        String contest = game.start().contest();
        return contest != null && contests.glance(contest, caller::holds).orElse(false);
    }

    private Optional<String> classOf(StoredGame game) {
        return games.kindOf(game).assignment(game).map(Assignment::classOf);
    }

    private Refusal privacyOf(StoredGame game) {
        return Refusal.forbidden("This game is private. " + audienceOf(game));
    }

    private boolean sealed(StoredGame game) {
        String contest = game.start().contest();
        return contest != null
                && !contests.read(
                                contest,
                                state -> state.phase().over()
                                        || state.room()
                                                .filter(room -> room.isEarlier(game.id(), game.player()))
                                                .isPresent())
                        .orElse(false);
    }
}
