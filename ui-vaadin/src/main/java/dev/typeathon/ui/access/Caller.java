package dev.typeathon.ui.access;

import com.vaadin.flow.server.VaadinServletRequest;
import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import jakarta.servlet.ServletRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who made a request: nobody known, a guest, a player, or the operator. */
public final class Caller {
    public static final Caller NOBODY = new Caller(null, null, false);
    static final Caller OPERATOR = new Caller(null, null, true);
    static final String ATTRIBUTE = Caller.class.getName();

    private final @Nullable Actor actor;
    private final @Nullable Account account;
    private final boolean organiser;

    private Caller(@Nullable Actor actor, @Nullable Account account, boolean organiser) {
        this.actor = actor;
        this.account = account;
        this.organiser = organiser;
    }

    public static Caller guest(String id) {
        return new Caller(Actor.of(id), null, false);
    }

    public static Caller player(Account account) {
        return new Caller(account.actor(), account, account.organiser());
    }

    /** The caller of the request that a view is handling. Ask at each use: rights can change while a page is open. */
    public static Caller current() {
        VaadinServletRequest request = VaadinServletRequest.getCurrent();
        return request == null ? NOBODY : of(request);
    }

    public static Caller of(ServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof Caller caller ? caller : NOBODY;
    }

    static Refusal mustLogIn() {
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, "Log in first, or send a token as Authorization: Bearer.");
    }

    public boolean canPlay() {
        return actor != null;
    }

    /** The guest or player, for a command. */
    public Actor actor() {
        if (actor == null) {
            throw mustLogIn();
        }
        return actor;
    }

    /** Whether games that name this player or guest are the caller's. */
    public boolean is(String player) {
        return actor != null && actor.is(player);
    }

    public Optional<Account> account() {
        return Optional.ofNullable(account);
    }

    public boolean organiser() {
        return organiser;
    }

    /** Who to record as the author of an organiser's decision: a player's id, or {@code operator}. */
    public String author() {
        return actor == null ? "operator" : actor.id();
    }
}
