/** The quiz show: its deal, each move, and how it ended. */
@NullMarked
package dev.typeathon.events.trivia;

import org.jspecify.annotations.NullMarked;
