/** Fair play: a check flags a game, and an organiser decides whether it counts. */
@NullMarked
package dev.typeathon.events.reviews;

import org.jspecify.annotations.NullMarked;
