/** The published language: what all events share, how they are written, and the log that holds them. */
@NullMarked
package dev.typeathon.events;

import org.jspecify.annotations.NullMarked;
