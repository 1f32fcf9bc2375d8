package dev.typeathon.events.classes;

import org.jspecify.annotations.Nullable;

/**
 * What an assignment has its pupils type: the fields of a request for a typing game.
 *
 * @param text the teacher's own
 * @param keys those of a drill; without them, each pupil's weakest
 */
public record Task(
        String mode,
        @Nullable Integer seconds,
        @Nullable Boolean punctuation,
        @Nullable Integer words,
        @Nullable String length,
        @Nullable String pack,
        @Nullable String text,
        @Nullable Boolean numbers,
        @Nullable String keys) {}
