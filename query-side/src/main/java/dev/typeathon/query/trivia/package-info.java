/** What trivia games add up to: a best balance, and a board for each pack. */
@NullMarked
package dev.typeathon.query.trivia;

import org.jspecify.annotations.NullMarked;
