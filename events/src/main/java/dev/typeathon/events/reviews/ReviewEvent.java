package dev.typeathon.events.reviews;

import dev.typeathon.events.DomainEvent;
import dev.typeathon.events.Stored;
import dev.typeathon.events.StreamIds;
import java.util.List;

/** A flag stands in the game's own stream, just before its end. Decisions stand in the game's review stream. */
public sealed interface ReviewEvent extends DomainEvent {

    /** The id of the stream that holds the decisions on a game. It exists once there is one. */
    static String streamOf(String game) {
        return StreamIds.REVIEW + "-" + game;
    }

    @Stored(name = "review.flagged", about = "A game failed a fair-play check, and counts only if it is accepted.")
    record Flagged(String game, String player, List<Finding> findings) implements ReviewEvent {}

    /** It stands in the game's own stream, just after its start. */
    @Stored(name = "review.waived", about = "A game is practice among friends, so no fair-play check looks at it.")
    record Waived(String game, String player) implements ReviewEvent {}

    @Stored(name = "review.accepted", about = "An organiser let a flagged game count.")
    record Accepted(String game, String player, String author, String reason) implements ReviewEvent, Decision {}

    @Stored(name = "review.voided", about = "An organiser took a game out of averages, boards and standings.")
    record Voided(String game, String player, String author, String reason) implements ReviewEvent, Decision {}

    @Stored(name = "review.restored", about = "An organiser let a voided game count again.")
    record Restored(String game, String player, String author, String reason) implements ReviewEvent, Decision {}
}
