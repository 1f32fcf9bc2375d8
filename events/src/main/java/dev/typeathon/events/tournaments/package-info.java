/** A tournament's events, and what both sides read from them. */
@NullMarked
package dev.typeathon.events.tournaments;

import org.jspecify.annotations.NullMarked;
