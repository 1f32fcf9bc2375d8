/** A class's events, and what both sides read from them. */
@NullMarked
package dev.typeathon.events.classes;

import org.jspecify.annotations.NullMarked;
