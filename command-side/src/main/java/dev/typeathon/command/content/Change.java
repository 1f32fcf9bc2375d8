package dev.typeathon.command.content;

import dev.typeathon.events.content.Item;
import org.jspecify.annotations.Nullable;

/**
 * What an organiser wants done with one item.
 *
 * @param id none to add it
 * @param item none to delete it
 */
public record Change(@Nullable Integer id, @Nullable Item item) {
    public static Change add(Item item) {
        return new Change(null, item);
    }

    public static Change set(int id, Item item) {
        return new Change(id, item);
    }

    public static Change delete(int id) {
        return new Change(id, null);
    }
}
