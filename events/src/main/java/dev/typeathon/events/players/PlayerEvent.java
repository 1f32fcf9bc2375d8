package dev.typeathon.events.players;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.Stored;
import java.util.List;

/** A player's own stream, the only one that holds their name. */
public sealed interface PlayerEvent extends DomainEvent {
    @Stored(name = "player.registered", about = "Someone made an account.")
    record Registered(String player, String name) implements PlayerEvent, Owned {}

    @Stored(name = "player.guest-claimed", about = "The games that a visitor played became this player's.")
    record GuestClaimed(String player, String guest) implements PlayerEvent {}

    @Stored(name = "player.password-changed", about = "A player has a new password, which is not in the log.")
    record PasswordChanged(String player) implements PlayerEvent {}

    @Stored(name = "player.promoted", about = "A player became an organiser.")
    record Promoted(String player) implements PlayerEvent {}

    @Stored(name = "player.demoted", about = "An organiser became an ordinary player.")
    record Demoted(String player) implements PlayerEvent {}

    @Stored(name = "player.renamed", about = "An organiser gave a player another name.")
    record Renamed(String player, String name) implements PlayerEvent {}

    @Stored(name = "player.suspended", about = "A player may not log in or play, and leaves the boards.")
    record Suspended(String player) implements PlayerEvent {}

    @Stored(name = "player.reinstated", about = "A suspension ended.")
    record Reinstated(String player) implements PlayerEvent {}

    @Stored(name = "player.erased", about = "A player was erased: forget them, their guests and all their games.")
    record Erased(String player, List<String> guests) implements PlayerEvent {}
}
