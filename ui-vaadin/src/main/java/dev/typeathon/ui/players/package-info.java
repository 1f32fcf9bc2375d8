/** Registering, logging in, and a player's own account. */
@NullMarked
package dev.typeathon.ui.players;

import org.jspecify.annotations.NullMarked;
