/** One document for each ended game, and the class through which a kind of game joins the read side. */
@NullMarked
package dev.typeathon.query.games;

import org.jspecify.annotations.NullMarked;
