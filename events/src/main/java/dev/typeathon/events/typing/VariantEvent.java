package dev.typeathon.events.typing;

import dev.typeathon.events.GameVariant;
import dev.typeathon.events.Stored;

/**
 * What sets a typing game apart, where {@code typing.started} has no field for it. It follows that event in the same
 * commit, and changes no score.
 */
public sealed interface VariantEvent extends GameVariant {
    @Stored(name = "typing.numbers-added", about = "The game's text has numbers among its words.")
    record NumbersAdded() implements VariantEvent {}

    @Stored(name = "typing.assigned", about = "The game is a pupil's attempt at an assignment.")
    record Assigned(String assignment) implements VariantEvent {}
}
