/** Lobbies, lanes and standings. They follow the log in memory, so they need no read-model database. */
@NullMarked
package dev.typeathon.query.contests;

import org.jspecify.annotations.NullMarked;
