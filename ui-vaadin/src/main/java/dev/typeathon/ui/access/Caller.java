package dev.typeathon.ui.access;

import com.vaadin.flow.server.VaadinServletRequest;
import dev.typeathon.command.Actor;
import dev.typeathon.command.Refusal;
import dev.typeathon.command.players.Account;
import dev.typeathon.command.players.Staff;
import dev.typeathon.events.players.Preferences;
import dev.typeathon.query.contests.ContestState;
import jakarta.servlet.ServletRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who made a request: nobody known, a guest, a player, or the operator. */
public final class Caller {
    public static final Caller NOBODY = new Caller(null, null, false, false);
    static final Caller OPERATOR = new Caller(null, null, true, true);
    static final String ATTRIBUTE = Caller.class.getName();

    private final @Nullable Actor actor;
    private final @Nullable Account account;
    private final boolean organiser;
    private final boolean byToken;
    private final @Nullable LoginChange loginChange;
    private final Preferences ofVisit;

    private Caller(@Nullable Actor actor, @Nullable Account account, boolean organiser, boolean byToken) {
        this(actor, account, organiser, byToken, null, Preferences.DEFAULT);
    }

    private Caller(
            @Nullable Actor actor,
            @Nullable Account account,
            boolean organiser,
            boolean byToken,
            @Nullable LoginChange loginChange,
            Preferences ofVisit) {
        this.actor = actor;
        this.account = account;
        this.organiser = organiser;
        this.byToken = byToken;
        this.loginChange = loginChange;
        this.ofVisit = ofVisit;
    }

    public static Caller guest(String id) {
        return new Caller(Actor.of(id), null, false, false);
    }

    public static Caller player(Account account) {
        return new Caller(account.actor(), account, account.organiser(), false);
    }

    static Caller withToken(Account account) {
        return new Caller(account.actor(), account, account.organiser(), true);
    }

    /** The same guest or nobody, in a browser whose login cookie no longer lets it in. */
    Caller after(LoginChange change) {
        return new Caller(actor, account, organiser, byToken, change, ofVisit);
    }

    /** The same guest, with the settings of their visit. */
    Caller preferring(Preferences chosen) {
        return new Caller(actor, account, organiser, byToken, loginChange, chosen);
    }

    Optional<LoginChange> loginChange() {
        return Optional.ofNullable(loginChange);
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
        return new Refusal(Refusal.Kind.UNAUTHENTICATED, "Log in first, or send a token as Authorization: Bearer.")
                .onPage("Log in first.");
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

    /** A player's settings, or those of a guest's visit. */
    public Preferences preferences() {
        return account == null ? ofVisit : account.preferences();
    }

    public boolean organiser() {
        return organiser;
    }

    /** The caller, if they are a teacher or an organiser. */
    public Optional<Staff> asStaff() {
        boolean teacher = account != null && account.teacher();
        return organiser || teacher ? Optional.of(new Staff(author(), organiser)) : Optional.empty();
    }

    /** The teacher or organiser, for a command. */
    public Staff staff() {
        return asStaff().orElseThrow(Caller::mustBeStaff);
    }

    /** Whether the caller is an organiser, or the teacher who holds this contest. */
    public boolean holds(ContestState contest) {
        return organiser
                || (asStaff().isPresent() && contest.holder().filter(this::is).isPresent());
    }

    static Refusal mustBeStaff() {
        return Refusal.forbidden("This is for teachers and organisers.");
    }

    /** Anyone who sits down at a browser has its cookie, so that alone does not erase the account that it is logged in to. */
    public void mustBeTrustedToErase(Account doomed) {
        if (!byToken && is(doomed.id())) {
            throw Refusal.forbidden("Delete your own account on the Account page, which asks for your password.");
        }
    }

    /** Who to record as the author of an organiser's decision: a player's id, or {@code operator}. */
    public String author() {
        return actor == null ? "operator" : actor.id();
    }
}
