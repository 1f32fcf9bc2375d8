/** A contest's rules, use cases and reactions: who may play what, when a round ends, which attempts count, and the places. */
@NullMarked
package dev.typeathon.command.contests;

import org.jspecify.annotations.NullMarked;
