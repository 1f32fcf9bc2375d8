package dev.typeathon.query.contests;

import dev.typeathon.events.players.NameKey;
import java.util.HashMap;
import java.util.Map;

/** Tells apart guests or ghosts of one name. A lane is known by its name, and no player's has a space. */
final class Namesakes {
    private final Map<String, Integer> seen = new HashMap<>();

    /** The name itself the first time, and then with a number. */
    String next(String name) {
        int count = seen.merge(NameKey.of(name), 1, Integer::sum);
        return count == 1 ? name : name + " " + count;
    }
}
