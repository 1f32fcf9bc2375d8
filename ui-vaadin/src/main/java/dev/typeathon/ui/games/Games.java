package dev.typeathon.ui.games;

import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.EventLog;
import dev.typeathon.events.GameHidden;
import dev.typeathon.events.GameKind;
import dev.typeathon.events.LoggedEvent;
import dev.typeathon.events.content.PackEvent.PracticeSet;
import dev.typeathon.events.reviews.ReviewEvent;
import dev.typeathon.events.reviews.ReviewStatus;
import dev.typeathon.ui.access.Caller;
import dev.typeathon.ui.access.KeptPupils;
import dev.typeathon.ui.frame.PerGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/** Finds games in the log, so that they can be shown while the read models are down. */
@Component
public class Games {
    /** What the API calls a visitor. No player can have this name, because it has a space. */
    static final String GUEST = "a guest";

    private static final String UNNAMED = "a player";

    private final EventLog log;
    private final Accounts accounts;
    private final KeptPupils kept;
    private final PerGame<KindOfGame> kinds;

    Games(EventLog log, Accounts accounts, PerGame<KindOfGame> kinds, KeptPupils kept) {
        this.kept = kept;
        this.log = log;
        this.accounts = accounts;
        this.kinds = kinds;
    }

    /** @throws Refusal if there is none */
    public StoredGame find(String id) {
        return find(id, log::stream);
    }

    /** The standing of a game that has ended, without reading its keys. */
    GameStanding standingOf(String id) {
        return standing(find(id, log::outcomesOf));
    }

    /** A game without its keys; none if it has been erased. */
    Optional<StoredGame> outline(String id) {
        return Optional.of(log.outcomesOf(id))
                .filter(events -> !events.isEmpty())
                .map(events -> new StoredGame(id, events));
    }

    private static StoredGame find(String id, Function<String, List<LoggedEvent>> read) {
        List<LoggedEvent> events = GameKind.of(id).isPresent() ? read.apply(id) : List.of();
        if (events.isEmpty()) {
            throw Refusal.unknown("There is no game with this id.");
        }
        return new StoredGame(id, events);
    }

    /** Whether the game with this id is kept to its player and organisers. */
    public boolean isPrivate(String id) {
        return GameHidden.isPrivate(id, log);
    }

    public ReviewStatus review(StoredGame game) {
        return game.running() ? ReviewStatus.CLEAR : ReviewStatus.of(game.events(), log);
    }

    /** The organisers' decisions on a game, the earliest first. */
    public List<LoggedEvent> decisions(StoredGame game) {
        return log.stream(ReviewEvent.streamOf(game.id()));
    }

    /** The name of a player, or of the one who has claimed a guest's games. */
    public Optional<String> nameOf(String player) {
        return accountOf(player).map(Account::name);
    }

    Optional<Account> accountOf(String player) {
        return accounts.withId(player).or(() -> accounts.withGuest(player));
    }

    /** Whether its player is a pupil whom a class keeps from the caller. */
    boolean isWithheld(StoredGame game, Caller caller) {
        return !caller.is(game.player()) && kept.hide(game.player(), caller);
    }

    /** What the API calls a game's player, to this caller. */
    String playerOf(StoredGame game, Caller caller) {
        return isWithheld(game, caller) ? UNNAMED : nameOf(game.player()).orElse(GUEST);
    }

    KindOfGame kindOf(StoredGame game) {
        return kinds.of(game.kind());
    }

    GameStanding standing(StoredGame game) {
        ReviewStatus review = review(game);
        return new GameStanding(
                kindOf(game).ranked(game) && review.counts() && !PracticeSet.setsAside(game.start(), log),
                review == ReviewStatus.CLEAR ? null : review);
    }

    /** A game's events, without what its players are not meant to learn from them. */
    public List<LoggedEvent> disclosed(StoredGame game) {
        return kindOf(game).disclosed(game.events());
    }
}
