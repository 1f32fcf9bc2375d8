package dev.typeathon.command.fairplay;

import dev.typeathon.events.reviews.Finding;
import java.util.List;
import java.util.Optional;

/** One named reason to doubt a game. */
interface Check {

    Optional<Finding> examine(List<Stretch> game);
}
