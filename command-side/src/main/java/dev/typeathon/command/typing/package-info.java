/** The typing game: its word rules, its scores and its aggregate. One definition serves live play, verify and score. */
@NullMarked
package dev.typeathon.command.typing;

import org.jspecify.annotations.NullMarked;
