package dev.typeathon.query.export;

import java.util.Set;

/** Who is who. An export asks the accounts and not the read models, so that it needs nothing but the event store. */
public interface PlayerDirectory {
    /** A player; or a guest whom nobody has claimed, whose name is their id. */
    record Owner(String id, String name) {}

    /** Who now has the games of this player or guest. */
    Owner ownerOf(String id);

    /** The ids of the player with this name, and of the guests that they have claimed. Refuses an unknown name. */
    Set<String> idsOf(String name);
}
