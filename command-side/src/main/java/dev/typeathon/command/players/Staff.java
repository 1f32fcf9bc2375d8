package dev.typeathon.command.players;

import dev.typeathon.command.Refusal;
import dev.typeathon.events.classes.SchoolClass;

/**
 * A teacher or an organiser, as the sender of a command.
 *
 * @param id a player's, or {@code operator}
 */
public record Staff(String id, boolean organiser) {
    /** An organiser runs every class. */
    public boolean runs(SchoolClass group) {
        return organiser || group.teachers().contains(id);
    }

    public void mustRun(SchoolClass group) {
        if (!runs(group)) {
            throw Refusal.forbidden("This is for the class's teachers, and for organisers.");
        }
    }
}
