package dev.typeathon.command;

import java.util.Set;

/** Who sends a command: a player or a guest, and the guests whose games they have claimed. */
public record Actor(String id, Set<String> guests) {
    public static Actor of(String id) {
        return new Actor(id, Set.of());
    }

    public boolean is(String player) {
        return id.equals(player) || guests.contains(player);
    }

    public void mustOwnGameOf(String player) {
        if (!is(player)) {
            throw Refusal.forbidden("This game is another player's.");
        }
    }
}
