/** Careers: who a player is, and their games in finishing order. */
@NullMarked
package dev.typeathon.query.players;

import org.jspecify.annotations.NullMarked;
