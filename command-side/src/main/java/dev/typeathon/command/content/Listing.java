package dev.typeathon.command.content;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.typeathon.events.content.PackKind;

/**
 * A pack that is on offer.
 *
 * @param size how many items it holds
 * @param shipped whether it came with the program
 * @param contestsOnly whether nobody can play it alone
 * @param practice whether it is a word list on which no game is ranked
 */
public record Listing(
        PackKind kind,
        String name,
        int size,
        boolean shipped,
        boolean contestsOnly,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean practice) {
    public Listing(PackKind kind, String name, int size, boolean shipped) {
        this(kind, name, size, shipped, false, false);
    }

    Listing withPractice(boolean marked) {
        return new Listing(kind, name, size, shipped, contestsOnly, marked);
    }
}
