package dev.typeathon.events.reviews;

/**
 * What one fair-play check found.
 *
 * @param check {@code too-fast}, {@code too-even}, {@code slow-motion} or {@code late-keys}
 * @param detail a sentence with the figures, for the organiser
 */
public record Finding(String check, String detail) {}
