package dev.typeathon.query.reviews;

import dev.typeathon.events.reviews.Finding;
import dev.typeathon.query.store.Shelf;
import java.time.Instant;
import java.util.List;

/** A game that awaits review. */
public record FlaggedGame(String game, String player, long position, Instant flaggedAt, List<Finding> findings) {

    static final Shelf<FlaggedGame> SHELF = Shelf.of("flagged-games", FlaggedGame.class);
}
