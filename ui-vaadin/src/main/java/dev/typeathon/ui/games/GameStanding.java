package dev.typeathon.ui.games;

import dev.typeathon.events.reviews.ReviewStatus;
import org.jspecify.annotations.Nullable;

/**
 * Whether a game counts.
 *
 * @param review none if it was neither flagged nor reviewed
 */
record GameStanding(boolean ranked, @Nullable ReviewStatus review) {}
