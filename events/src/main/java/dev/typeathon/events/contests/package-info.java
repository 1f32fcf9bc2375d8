/** A contest: its terms, its texts, who joined, and the rounds of a live race. */
@NullMarked
package dev.typeathon.events.contests;

import org.jspecify.annotations.NullMarked;
