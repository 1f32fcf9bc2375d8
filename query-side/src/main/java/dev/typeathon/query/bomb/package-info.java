/** The bomb game's part of the read side: a player's best score, and the board. */
@NullMarked
package dev.typeathon.query.bomb;

import org.jspecify.annotations.NullMarked;
