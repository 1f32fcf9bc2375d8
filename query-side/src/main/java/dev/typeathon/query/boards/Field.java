package dev.typeathon.query.boards;

import dev.typeathon.events.classes.SchoolClass;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which players a board is to rank. Ranks and totals count only those.
 *
 * @param group the class to whose pupils it is narrowed, if any
 * @param withheld those whom its reader may not see
 */
public record Field(@Nullable SchoolClass group, Set<String> withheld) {
    public static final Field EVERYONE = new Field(null, Set.of());

    boolean has(String player) {
        return (group == null || group.pupils().contains(player)) && !withheld.contains(player);
    }

    /** The same for a class as its pupils come and go, and short, however many they are. */
    String key() {
        return (group == null ? "" : group.id()) + (withheld.isEmpty() ? "" : "-");
    }
}
