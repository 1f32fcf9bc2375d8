package dev.typeathon.command.content;

import dev.typeathon.events.content.PackKind;

/**
 * A pack that is on offer.
 *
 * @param size how many items it holds
 * @param shipped whether it came with the program
 * @param contestsOnly whether nobody can play it alone
 */
public record Listing(PackKind kind, String name, int size, boolean shipped, boolean contestsOnly) {
    public Listing(PackKind kind, String name, int size, boolean shipped) {
        this(kind, name, size, shipped, false);
    }
}
