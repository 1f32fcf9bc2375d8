package dev.typeathon.events.players;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Owned;
import dev.typeathon.events.Stored;
import java.util.List;

/** A player's own stream, the only one that holds their name. */
public sealed interface PlayerEvent extends DomainEvent {
    String player();

    @Stored(name = "player.registered", about = "Someone made an account.")
    record Registered(@Override String player, String name) implements PlayerEvent, Owned {}

    @Stored(name = "player.guest-claimed", about = "The games that a visitor played became this player's.")
    record GuestClaimed(@Override String player, String guest) implements PlayerEvent {}

    @Stored(name = "player.password-changed", about = "A player has a new password, which is not in the log.")
    record PasswordChanged(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.promoted", about = "A player became an organiser.")
    record Promoted(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.demoted", about = "An organiser became an ordinary player.")
    record Demoted(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.teacher-appointed", about = "A player became a teacher.")
    record TeacherAppointed(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.teacher-dismissed", about = "A player is no longer a teacher.")
    record TeacherDismissed(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.preferences-chosen", about = "A player changed how the pages look to them.")
    record PreferencesChosen(@Override String player, Preferences preferences) implements PlayerEvent {}

    @Stored(name = "player.renamed", about = "An organiser gave a player another name.")
    record Renamed(@Override String player, String name) implements PlayerEvent {}

    @Stored(name = "player.suspended", about = "A player may not log in or play, and leaves the boards.")
    record Suspended(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.reinstated", about = "A suspension ended.")
    record Reinstated(@Override String player) implements PlayerEvent {}

    @Stored(name = "player.erased", about = "A player was erased: forget them, their guests and all their games.")
    record Erased(@Override String player, List<String> guests) implements PlayerEvent {}
}
