/** The bomb game: type a code before its bomb reaches the city. Its rules, its saves and its audit. */
@NullMarked
package dev.typeathon.command.bomb;

import org.jspecify.annotations.NullMarked;
