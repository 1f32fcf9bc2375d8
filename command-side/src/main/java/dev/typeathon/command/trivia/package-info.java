/** The quiz show with betting: its rules, how answers are judged, and the table that players may see. */
@NullMarked
package dev.typeathon.command.trivia;

import org.jspecify.annotations.NullMarked;
