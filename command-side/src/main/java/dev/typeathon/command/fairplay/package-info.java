/** Checks that flag a game which no honest player could have sent, and the organisers' decisions on it. A false accusation is worse than a missed cheat, so every limit is generous. */
@NullMarked
package dev.typeathon.command.fairplay;

import org.jspecify.annotations.NullMarked;
