/** A contest: its terms, its texts, who joined, its rounds, and what it decided. */
@NullMarked
package dev.typeathon.events.contests;

import org.jspecify.annotations.NullMarked;
