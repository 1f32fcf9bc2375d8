package dev.typeathon.events.reviews;

import dev.typeathon.events.Owned;

/** An organiser's word on a game. It belongs to the game's player, and goes when they are erased. */
public interface Decision extends Owned {

    String game();

    /** The organiser's id, or {@code operator}. */
    String author();

    String reason();
}
