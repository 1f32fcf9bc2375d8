/** Leaderboards: one row for each player and board, ranked in memory by the node that serves them. */
@NullMarked
package dev.typeathon.query.boards;

import org.jspecify.annotations.NullMarked;
