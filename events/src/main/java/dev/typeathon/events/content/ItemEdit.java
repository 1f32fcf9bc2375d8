package dev.typeathon.events.content;

import org.jspecify.annotations.Nullable;

/**
 * An item that was added, changed or deleted.
 *
 * @param id counts from 1 in the order in which items entered the stream, those of a publication too, and is never used again
 * @param item what it now is; absent if it was deleted
 * @param before for a new item, the id of the older one that it stands before; absent at the end of the pack
 */
public record ItemEdit(
        int id, @Nullable Item item, @Nullable Integer before) {}
