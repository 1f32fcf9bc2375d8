package dev.typeathon.ui.access;

import dev.typeathon.command.Refusal;
import java.util.Optional;

/** Who may reach a route or a view. On a private site, all but the door need a login. */
public enum Audience {
    /** What someone needs in order to log in. */
    DOOR,
    EVERYONE,
    /** Anyone who can own a game: a player, or a visitor with a guest's cookie. */
    GUESTS,
    PLAYERS,
    /** Players, and the operator. */
    MEMBERS,
    /** Teachers, organisers, and the operator. */
    STAFF,
    /** Organisers, and the operator. */
    ORGANISERS;

    /** Why the caller may not come in, if they may not. */
    public Optional<Refusal> refusalOf(Caller caller, Site site) {
        boolean member = caller.organiser() || caller.account().isPresent();
        boolean admitted = switch (this) {
            case DOOR -> true;
            case EVERYONE -> member || !site.membersOnly();
            case GUESTS -> caller.canPlay() && (member || !site.membersOnly());
            case PLAYERS -> caller.account().isPresent();
            case MEMBERS -> member;
            case STAFF -> caller.asStaff().isPresent();
            case ORGANISERS -> caller.organiser();
        };
        if (admitted) {
            return Optional.empty();
        }
        if (!member) {
            return Optional.of(Caller.mustLogIn());
        }
        if (this == STAFF) {
            return Optional.of(Caller.mustBeStaff());
        }
        return Optional.of(Refusal.forbidden(this == ORGANISERS ? "This is for organisers." : "This is for players."));
    }
}
