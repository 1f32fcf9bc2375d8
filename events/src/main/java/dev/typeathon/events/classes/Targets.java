package dev.typeathon.events.classes;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to pass an assignment in time.
 *
 * @param due the last moment at which an attempt may end
 * @param wpm the least speed
 * @param accuracy the least accuracy, in percent
 */
public record Targets(
        Instant due, @Nullable Double wpm, @Nullable Double accuracy) {}
